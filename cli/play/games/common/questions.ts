import { at, groupBy } from '../../../../shared/core/lists.ts';
import type { BoardView } from '../../../../shared/games/common/contract.ts';
import type { GameView, View } from '../../../../shared/games/views.ts';
import words from '../../../../shared/messages/en/terminal/games/common.ts';
import { listOf } from '../../../../shared/messages/lists.ts';
import type { QuestionView, ResultView } from '../../../../shared/room/views/question-schema.ts';
import { paint } from '../../../text.ts';
import { choiceLines, type EventLines, nameOf, option, pick, type Turn } from '../../game.ts';
import type { Move } from '../../room.ts';
import type { Choice } from '../../terminal.ts';
import { KINDS, type TerminalKind } from './kinds.ts';

type AskingView = Extract<GameView, { question: unknown }>;

const MOST_RESULTS = 6;

export const BOARD_EVENTS: EventLines = { 'daily-double': () => words.dailyDouble() };

export function questionLines(question: QuestionView): string[] {
  const { category, value, text, kind, media } = question;
  const attachment = media ? [words.attachment({ kind: media.kind, about: media.alt || media.url })] : [];
  return [
    value ? words.categoryForValue({ category, value }) : category,
    paint('bold', text),
    ...attachment,
    ...(kind ? [KINDS[kind].task(question)] : []),
  ];
}

export function resultLine(view: View, result: ResultView, showsPoints: boolean = true): string {
  const { player, response, verdict, points, wager, obscene } = result;
  const details = [
    ...(response === null ? [] : [words.response({ response: obscene ? '•••' : response })]),
    ...(wager === undefined ? [] : [words.wagered({ wager })]),
    ...(points !== 0 && showsPoints ? [`${points > 0 ? '+' : ''}${points}`] : []),
  ];
  const values = { name: nameOf(view, player), verdict };
  const line = details.length > 0 ? `${words.verdictHeading(values)} ${listOf(details)}` : words.verdict(values);
  return paint(verdict === 'right' ? 'green' : 'red', line);
}

/** The commonest responses, with how many gave each. */
function tallyLines(results: ResultView[]): string[] {
  const given = results.filter(({ response, obscene }) => response !== null && !obscene);
  const groups = [...groupBy(given, ({ response, verdict }) => `${verdict} ${response?.toLowerCase()}`).values()];
  return groups
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_RESULTS)
    .map((group) => {
      const { response, verdict } = at(group, 0);
      return paint(
        verdict === 'right' ? 'green' : 'red',
        words.tally({ count: group.length, response: response ?? '', verdict }),
      );
    });
}

/** The last question's results and its answer. A large class gets only the results of the seats `here`, and a count. */
export function verdictLines(view: View<AskingView>, here: string[], showsPoints?: boolean): string[] {
  if (!view.game.last) return [];
  const { answer, note } = view.game.last;
  // Somebody may have been removed for what they typed.
  const seated = view.game.last.results.filter(({ player }) => view.players.some(({ id }) => id === player));
  // What was answered aloud is in the list of marks.
  const results = seated.filter(({ response }) => response !== null || !view.marks);
  const many = results.length > MOST_RESULTS;
  const lines = results
    .filter(({ player }) => !many || here.includes(player))
    .map((one) => resultLine(view, one, showsPoints));
  const right = results.filter(({ verdict }) => verdict === 'right').length;
  if (many) lines.push(words.rightCount({ right, total: results.length }));
  const { kind } = view.game.last.question;
  const summary = kind && KINDS[kind].summary?.(view.game.last, results);
  if (summary) lines.push(...summary);
  else if (many && view.game.phase === 'reveal') lines.push(...tallyLines(results));
  return [...lines, words.answer({ answer }), ...(note ? [note] : [])];
}

export function choiceOptions(question: QuestionView | null): Choice<Move>[] {
  return (question?.choices ?? []).map(({ letter, text }) => option(letter, text, 'answer', { choice: letter }));
}

async function askKind({ terminal, asking }: Turn, question: QuestionView, kind: TerminalKind): Promise<Move> {
  terminal.say(...choiceLines(question));
  const text = await terminal.line(kind.prompt, asking);
  return text ? ['answer', { text }] : ['pass', {}];
}

export async function askAnswer(turn: Turn<AskingView>): Promise<Move> {
  const { question } = turn.view.game;
  if (question?.kind) return askKind(turn, question, KINDS[question.kind]);
  if (question?.choices) return pick(turn, [...choiceOptions(question), option('0', words.pass(), 'pass', {})]);
  const text = await turn.terminal.line(words.typeAnswer(), turn.asking);
  return text ? ['answer', { text }] : ['pass', {}];
}

export async function askWager({ terminal, asking }: Turn, min: number, max: number): Promise<Move> {
  for (;;) {
    const digits = (await terminal.line(words.typeWager({ min, max }), asking)).replaceAll(',', '');
    if (/^\d{1,15}$/.test(digits)) return ['wager', { amount: Number(digits) }];
  }
}

/** Each category keeps its key for the whole round. */
export function askCategory({ terminal, asking }: Turn, board: BoardView): Promise<number> {
  const choices = board.flatMap(({ category, cards }, index) => {
    const values = cards.map(({ value, used }) => (used ? '·' : String(value)).padStart(5)).join('');
    const label = `${category.padEnd(Math.max(...board.map((column) => column.category.length)))} ${values}`;
    return cards.some(({ used }) => !used)
      ? { key: (index + 1).toString(36), label, echo: category, value: index }
      : [];
  });
  return terminal.choose(choices, asking);
}
