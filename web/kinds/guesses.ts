import { at, groupBy } from '../../shared/core/lists.ts';
import { answerKey } from '../../shared/room/play/questions.ts';
import type { LastView, ResultView } from '../../shared/room/views/question-schema.ts';

/** Equal guesses. */
export interface Guess {
  result: ResultView;
  players: string[];
  /** Below 0 if it is too low. */
  miss: number;
}

export interface PlacedGuess extends Guess {
  /** From 0 to 100, with the answer at 50. */
  x: number;
  /** The row under the line that holds its label, if there is room for one. */
  row: number | undefined;
}

/** How much of the line the guesses use on each side, which leaves room for the outermost labels. */
const REACH = 41;
const ROWS = 4;
/** These are shares of the line's length. The style sheet sets the labels no wider. */
const LETTER_WIDTH = 2.5;
const LABEL_MARGIN = 3;
const LONGEST_LABEL = 8;

/** The nearest first. */
export function guessesIn({ solution }: LastView, results: ResultView[]): Guess[] {
  const given = results.filter(({ figure }) => figure?.guess !== undefined);
  return [...groupBy(given, ({ response }) => answerKey(response ?? '')).values()]
    .map((equal) => {
      const result = at(equal, 0);
      const miss = (result.figure?.guess ?? 0) - (solution?.guess ?? 0);
      return { result, players: equal.map(({ player }) => player), miss };
    })
    .sort((one, other) => Math.abs(one.miss) - Math.abs(other.miss));
}

/**
 * Gives each guess a place on the line, and the earlier ones room for a label. The scale is even near the answer and
 * tightens beyond the middling miss, so that one wild guess does not press all the others into a dot.
 */
export function placeOnLine(guesses: Guess[]): PlacedGuess[] {
  const misses = guesses.map(({ miss }) => Math.abs(miss)).filter(Boolean);
  const middling = misses.toSorted((one, other) => one - other)[Math.floor((misses.length - 1) / 2)] ?? 1;
  const scaled = (miss: number): number => miss / (Math.abs(miss) + middling);
  const widest = scaled(Math.max(middling, ...misses));
  const rows = Array.from({ length: ROWS }, (): { x: number; width: number }[] => []);
  return guesses.map((guess) => {
    const x = 50 + (REACH * scaled(guess.miss)) / widest;
    const { response, obscene } = guess.result;
    const width = LABEL_MARGIN + LETTER_WIDTH * Math.min(LONGEST_LABEL, response?.length ?? 0);
    const hasRoom = (labels: (typeof rows)[0]): boolean =>
      labels.every((label) => Math.abs(label.x - x) >= (label.width + width) / 2);
    const row = obscene ? -1 : rows.findIndex(hasRoom);
    rows[row]?.push({ x, width });
    return { ...guess, x, row: row < 0 ? undefined : row };
  });
}
