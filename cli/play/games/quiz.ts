import type { BoardView } from '../../../shared/games/quiz/view-schema.ts';
import type { GameView, View } from '../../../shared/games/views.ts';
import type { LastView, QuestionView, ResultView } from '../../../shared/room/views/schema.ts';
import type { Move } from '../room.ts';
import type { Choice } from '../terminal.ts';
import { nameOf, paint } from '../text.ts';
import { option, pick, type Turn } from '../turn.ts';

type QuizTurn = Turn<Extract<GameView, { question: unknown }>>;

const MOST_RESULTS = 6;
const VERDICTS = { right: 'is right', wrong: 'is wrong', pass: 'passes', timeout: 'is out of time' };

export function questionLines({ category, value, text, media }: QuestionView): string[] {
  const attachment = media ? [`(${media.kind}: ${media.alt || media.url})`] : [];
  return [value ? `${category}, for ${value}` : category, paint('bold', text), ...attachment];
}

export function resultLine(view: View, result: ResultView, hidesPoints: boolean = false): string {
  const { player, response, verdict, points, wager } = result;
  const details = [
    response !== null && `"${response}"`,
    wager !== undefined && `wagered ${wager}`,
    points !== 0 && !hidesPoints && `${points > 0 ? '+' : ''}${points}`,
  ].filter(Boolean);
  const line = `${nameOf(view, player)} ${VERDICTS[verdict]}${details.length > 0 ? `: ${details.join(', ')}` : '.'}`;
  return paint(verdict === 'right' ? 'green' : 'red', line);
}

/** Of a class's results, those of the seats `here`, and a count. */
export function verdictLines(view: View, last: LastView, here: string[], hidesPoints?: boolean): string[] {
  const { results, answer, note } = last;
  const many = results.length > MOST_RESULTS;
  const lines = results
    .filter(({ player }) => !many || here.includes(player))
    .map((one) => resultLine(view, one, hidesPoints));
  if (many)
    lines.push(`${results.filter(({ verdict }) => verdict === 'right').length} of ${results.length} are right.`);
  return [...lines, `The answer: ${answer}`, ...(note ? [note] : [])];
}

export function choiceOptions(question: QuestionView | null): Choice<Move>[] {
  return (question?.choices ?? []).map(({ letter, text }) => option(letter, text, 'answer', { choice: letter }));
}

export async function askAnswer(turn: QuizTurn): Promise<Move> {
  const { question } = turn.view.game;
  if (question?.choices) return pick(turn, [...choiceOptions(question), option('0', 'Pass', 'pass', {})]);
  const text = await turn.terminal.line('Type your answer, or just Enter to pass.', turn.asking);
  return text ? ['answer', { text }] : ['pass', {}];
}

export async function askWager({ terminal, asking }: Turn, min: number, max: number): Promise<Move> {
  for (;;) {
    const digits = (await terminal.line(`Type your wager, from ${min} to ${max}.`, asking)).replaceAll(',', '');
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
