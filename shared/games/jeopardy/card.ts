import { refuse } from '../../core/problem.ts';
import type { Phase, Reply } from '../../room/play/game.ts';
import { closeQuestion, currentQuestion, type Judged } from '../../room/play/questions.ts';
import { scoreAnswers } from '../../room/play/scoring.ts';
import type { AskedQuestion, Result } from '../../room/state/state.ts';
import type { Choose } from '../quiz/actions.ts';
import { answerers, answerMoves } from '../quiz/answer.ts';
import { evenStake, openCard, type Spot, takeCard } from '../quiz/board.ts';
import { type Buzz, openBuzzers, pressBuzzer, quickest } from './buzzer.ts';
import type { JeopardyOptions } from './contract.ts';
import { givePick, type JeopardyState, type JeopardyTable, timeIsUp } from './rounds.ts';

export type JeopardyPhase<Value> = Phase<JeopardyState, JeopardyOptions, Value>;

export function askAnswer(table: JeopardyTable, contestant: string = table.game.control): void {
  // When everyone answers there is one clock, and it is long enough to type in.
  table.game.typing = table.options.answering === 'everyone';
  table.ask({ phase: 'answer', ...answerers(table, contestant), seconds: table.options.answerSeconds });
}

function playCard(table: JeopardyTable, spot: Spot): void {
  const { value, double } = takeCard(table, spot);
  if (double && table.options.dailyDoubles === 'wager') {
    table.ask({ phase: 'wager', turn: table.game.control });
    return;
  }
  const { answering } = table.options;
  if (double && answering === 'everyone') openCard(table, value, evenStake(2 * value));
  else openCard(table, double ? 2 * value : value);
  if (answering === 'buzzer') openBuzzers(table, table.contestants);
  else askAnswer(table);
}

export const choose: JeopardyPhase<Spot> = {
  instead: 'A card has to be picked first.',
  moves: {
    choose({ game }, { category, card }: Choose) {
      if (card === undefined) refuse('invalid_request', 'Name the `card` as well as the `category`.');
      const found = game.board[category]?.cards[card];
      if (!found || found.used) refuse('invalid_move', 'Pick a card that is still on the board.');
      return { category, card };
    },
  },
  settle(table, [reply]) {
    const { control } = table.game;
    if (reply?.value) playCard(table, reply.value);
    else givePick(table, timeIsUp(table) ? control : table.after(control));
  },
};

function startTyping({ game, options, prompt, now }: JeopardyTable): undefined {
  if (game.typing) refuse('already_done', 'Your typing clock is already running. Send the answer.');
  game.typing = true;
  if (prompt.deadline !== null)
    prompt.deadline = Math.max(prompt.deadline, now + Math.round(options.typingSeconds * 1000));
}

/** Who may still try the open question, in turn order. A wagered one is its picker's alone. */
function yetToTry(table: JeopardyTable): string[] {
  const { control } = table.game;
  const { results, stakes } = currentQuestion(table);
  if (stakes[control]?.wagered) return [];
  return table.following(control).filter((id) => !results.some(({ contestant }) => contestant === id));
}

function closeCard(table: JeopardyTable, nextPicker: string): void {
  closeQuestion(table);
  givePick(table, nextPicker);
}

function silenceIsWrong(reply: Reply<Judged>): Reply<Judged> {
  const answered = reply.value && reply.value.verdict !== 'pass';
  return answered ? reply : { ...reply, value: { response: null, verdict: 'wrong' } };
}

export const answer: JeopardyPhase<Judged> = {
  instead: 'A question is open: answer or pass first.',
  moves: { ...answerMoves, buzz: startTyping },
  offers: ({ game, options, prompt }, move) =>
    move !== 'buzz' || (!game.typing && options.typingSeconds > 0 && prompt.deadline !== null),
  settle(table, replies) {
    const { answering } = table.options;
    const { control } = table.game;
    const buzzed = answering === 'buzzer' && !currentQuestion(table).stakes[control]?.wagered;
    const results = scoreAnswers(table, buzzed ? replies.map(silenceIsWrong) : replies);
    if (answering === 'everyone') return closeCard(table, table.after(control));
    const winner = results.find(({ verdict }) => verdict === 'right');
    const others = yetToTry(table);
    if (winner || others.length === 0) closeCard(table, winner?.contestant ?? control);
    else if (buzzed) openBuzzers(table, others);
    else askAnswer(table, others[0]);
  },
};

export const buzz: JeopardyPhase<Buzz> = {
  instead: 'Buzz first. The quickest gets to answer.',
  moves: { buzz: pressBuzzer },
  settle(table, replies) {
    const { game, options, room } = table;
    const winner = quickest(replies);
    if (!winner) return closeCard(table, game.control);
    if (winner.contestant !== winner.seat) room.speakers[winner.contestant] = winner.seat;
    game.typing = true;
    table.announce({ type: 'buzzed', player: winner.seat });
    table.ask({ phase: 'answer', turn: winner.contestant, seconds: options.typingSeconds || options.answerSeconds });
  },
};

/** A question whose answer has been shown is not offered again: its picker picks. */
export function putTurnRight(table: JeopardyTable, question: AskedQuestion, { verdict, contestant }: Result): void {
  const { room, options } = table;
  if (options.answering === 'everyone' || !question.picker) return;
  if (question === room.question) closeCard(table, contestant);
  else if (room.prompt?.phase === 'choose') {
    givePick(table, verdict === 'right' ? contestant : question.picker.contestant);
  }
}
