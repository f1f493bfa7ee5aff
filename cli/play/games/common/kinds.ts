import words from '../../../../shared/messages/en/terminal/games/kinds.ts';
import { listOf } from '../../../../shared/messages/lists.ts';
import type { KindName } from '../../../../shared/questions/kinds/list.ts';
import type { LastView, QuestionView, ResultView } from '../../../../shared/room/views/question-schema.ts';
import { paint } from '../../../text.ts';

/** How the terminal shows one kind of question. The reply is always a line of text, which the room reads. */
export interface TerminalKind {
  /** Under the question, for everybody. */
  task(question: QuestionView): string;
  /** For whoever answers. */
  prompt: string;
  /** At the reveal, in place of the commonest replies. */
  summary?(last: LastView, results: ResultView[]): string[];
}

/** Every guess from the lowest to the highest, with the answer in its place among them. */
function guessLine({ answer, solution }: LastView, results: ResultView[]): string[] {
  const guesses = results.flatMap(({ figure, response, obscene }) =>
    figure?.guess === undefined ? [] : { at: figure.guess, text: obscene ? '•••' : (response ?? '') },
  );
  if (guesses.length < 2) return [];
  const marks = [{ at: solution?.guess ?? 0, text: paint('green', `[${answer}]`) }, ...guesses];
  const line = marks.sort((one, other) => one.at - other.at).map(({ text }) => text);
  return [words.guesses({ line: line.join(' — ') })];
}

/** People who answer aloud call out the letters. */
function rightLetters({ solution }: LastView): string[] {
  return [words.letters({ letters: listOf(solution?.letters ?? []) })];
}

export const KINDS: Record<KindName, TerminalKind> = {
  nearest: {
    task: ({ unit }) => (unit ? words.guessIn({ unit }) : words.guess()),
    prompt: words.typeNumber(),
    summary: guessLine,
  },
  order: { task: () => words.putInOrder(), prompt: words.typeOrder(), summary: rightLetters },
  several: { task: () => words.pickAll(), prompt: words.typeLetters(), summary: rightLetters },
};
