import type { JeopardyView } from '../../../../shared/games/jeopardy/view-schema.ts';
import words from '../../../../shared/messages/en/terminal/games/jeopardy.ts';
import quizWords from '../../../../shared/messages/en/terminal/games/quiz.ts';
import { option, pick, type TerminalGame, type Turn } from '../../game.ts';
import type { Move } from '../../room.ts';
import {
  askAnswer,
  askCategory,
  askWager,
  QUIZ_EVENTS,
  questionLines,
  resultLine,
  verdictLines,
} from '../quiz/questions.ts';
import { askBuzz } from './buzzer.ts';

async function chooseCard(turn: Turn<JeopardyView>): Promise<Move> {
  const { board } = turn.view.game;
  const category = await askCategory(turn, board);
  const cards = (board[category]?.cards ?? []).flatMap(({ value, used }, card) =>
    used ? [] : option((card + 1).toString(36), String(value), 'choose', { category, card }),
  );
  return pick(turn, cards);
}

/** The first keystroke sends `buzz`, which replaces the short time to respond with the longer time to type. */
async function answer(turn: Turn<JeopardyView>): Promise<Move> {
  const { view, room } = turn;
  let buzzing: Promise<void> | undefined;
  const onFirstKey = (): void => {
    if (view.actions.includes('buzz')) buzzing = room.play(view, ['buzz', {}]).catch(() => {});
  };
  const move = await askAnswer({ ...turn, asking: { ...turn.asking, onFirstKey } });
  await buzzing;
  return move;
}

function wager(turn: Turn<JeopardyView>): Promise<Move> {
  const { game, you } = turn.view;
  return askWager(turn, game.wager?.min ?? 0, game.wager?.max ?? game.finalLimits?.[you?.id ?? ''] ?? 0);
}

export default {
  title: words.title(),
  rules: words.rules(),
  scene(view) {
    const { phase, round, question, tried, wager, finalCategory } = view.game;
    if (phase === 'over') return [];
    if (question) {
      // Whoever is deciding whether to buzz needs the choices too.
      const choices = phase === 'buzz' ? (question.choices ?? []).map(({ letter, text }) => `${letter}: ${text}`) : [];
      return [...tried.map((result) => resultLine(view, result)), ...questionLines(question), ...choices];
    }
    if (wager) return [quizWords.category({ category: wager.category })];
    if (round === 'final') return [words.final({ category: finalCategory ?? '' })];
    return [round === 1 ? words.firstRound() : words.secondRound()];
  },
  events: { ...QUIZ_EVENTS, buzzed: (name) => words.buzzed({ name }) },
  verdicts: verdictLines,
  race: { phase: 'buzz', waiting: words.waitingForBuzz() },
  prompts: { choose: chooseCard, wager, answer, buzz: askBuzz },
} satisfies TerminalGame<JeopardyView>;
