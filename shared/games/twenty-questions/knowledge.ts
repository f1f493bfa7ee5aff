import { at, sum } from '../../core/lists.ts';
import { ranked, weigh } from './guesser.ts';
import { BLANK, CELL_OF, leaningOf, type Matrix, rowOf, type Said, YES } from './matrix.ts';

// What a matrix came with is never overwritten. What players have said is kept beside it, and the two are blended.

/** What players have said of one thing. */
export interface Learned {
  games: number;
  /** When the latest of them was played. */
  at: number;
  /** By question, the sum of the replies as cells, and how many there were. */
  heard: Record<string, [total: number, replies: number]>;
  /** For a thing that players taught: what things like it would answer, which stands in for what it was never asked. */
  likely?: number[] | undefined;
}

export interface KnownThing {
  name: string;
  /** The row that it came with. A thing that players taught has none. */
  cells?: number[] | undefined;
  learned?: Learned | undefined;
}

export interface Knowledge {
  questions: string[];
  things: KnownThing[];
}

/** What one game has shown. */
export interface GameLesson {
  thing: string;
  said: Said[];
}

/**
 * How far players can move a cell towards their replies, and after how many replies they have half of that say.
 * A quarter keeps a "probably" from ever becoming a "probably not".
 */
const SAY = { overGiven: { most: 0.25, halfAt: 2 }, overBlank: { most: 0.85, halfAt: 0.2 } };
const THINGS_ALIKE = 5;
/**
 * Cells that are borrowed from things alike are pulled towards even, so that a taught copy of a thing fits its replies
 * less well than the thing itself does. They are pulled further if those things hold less than half of the belief.
 */
const TRUST_IN_LIKENESS = { most: 0.7, fullFrom: 0.5 };

function towards(from: number, to: number, share: number): number {
  return Math.round(from + (to - from) * share);
}

/** A thing's row as it now is. What nobody has said anything about stays as it is in `unheard`. */
function blended({ cells, learned }: KnownThing, unheard: number[]): number[] {
  if (!learned) return unheard;
  return unheard.map((otherwise, question) => {
    const [total = 0, replies = 0] = learned.heard[question] ?? [];
    const given = cells?.[question] ?? BLANK;
    const { most, halfAt } = given === BLANK ? SAY.overBlank : SAY.overGiven;
    return replies === 0
      ? otherwise
      : towards(leaningOf(given), total / replies, (most * replies) / (replies + halfAt));
  });
}

/** The row as a sheet shows it: blank where nothing is known. */
export function sheetRow({ questions }: Knowledge, thing: KnownThing): number[] {
  return blended(thing, thing.cells ?? questions.map(() => BLANK));
}

/** What the guesser plays from. */
export function matrixOf({ questions, things }: Knowledge): Matrix {
  const cells = new Uint8Array(things.length * questions.length);
  for (const [row, thing] of things.entries()) {
    cells.set(
      blended(thing, thing.cells ?? thing.learned?.likely ?? questions.map(() => BLANK)),
      row * questions.length,
    );
  }
  return { things: things.map(({ name }) => name), questions, cells };
}

function likelyRow(matrix: Matrix, said: Said[]): number[] {
  const belief = weigh(matrix, { said, refused: [] });
  const alike = ranked(belief).slice(0, THINGS_ALIKE);
  const weight = sum(alike.map((thing) => at(belief, thing)));
  const trust = TRUST_IN_LIKENESS.most * Math.min(1, weight / TRUST_IN_LIKENESS.fullFrom);
  return matrix.questions.map((_text, question) => {
    const total = sum(alike.map((thing) => at(belief, thing) * leaningOf(rowOf(matrix, thing)[question] ?? BLANK)));
    return towards(CELL_OF.unsure, total / weight, trust);
  });
}

function withReplies(heard: Learned['heard'], said: Said[], times: 1 | -1): Learned['heard'] {
  const all = { ...heard };
  for (const { question, reply } of said.filter(({ reply }) => reply !== 'unsure')) {
    const [total = 0, replies = 0] = all[question] ?? [];
    const count = replies + times;
    if (count <= 0) delete all[question];
    // The reply that is taken back may not be among these, if the thing's games have been forgotten since.
    else all[question] = [Math.max(0, Math.min(YES * count, total + times * CELL_OF[reply])), count];
  }
  return all;
}

/** What is learned of a thing after one more game. `known` is undefined for a new thing. */
export function afterGame(matrix: Matrix, known: KnownThing | undefined, said: Said[], time: number): Learned {
  const before = known?.learned;
  return {
    games: (before?.games ?? 0) + 1,
    at: time,
    heard: withReplies(before?.heard ?? {}, said, 1),
    likely: known ? before?.likely : likelyRow(matrix, said),
  };
}

/** The same without a game that the host has undone. Null if that was its only one. */
export function withoutGame({ learned }: KnownThing, said: Said[]): Learned | null {
  if (!learned || learned.games === 1) return null;
  return { ...learned, games: learned.games - 1, heard: withReplies(learned.heard, said, -1) };
}

/** What is now learned of a thing, in place of what was. A thing that players taught goes when nothing is left. */
export type Relearned = [name: string, learned: Learned | null];

export function relearned({ questions, things }: Knowledge, changes: readonly Relearned[]): Knowledge {
  const byName = new Map(things.map((thing) => [thing.name, thing]));
  for (const [name, learned] of changes) {
    const cells = byName.get(name)?.cells;
    if (cells || learned) byName.set(name, { name, cells, learned: learned ?? undefined });
    else byName.delete(name);
  }
  return { questions, things: [...byName.values()] };
}
