import { crc32 } from 'node:zlib';
import { at } from '../../../shared/core/lists.ts';
import { thingKey } from '../../../shared/games/twenty-questions/things.ts';
import type { Side, TreeLine } from '../../../shared/games/twenty-questions/tree.ts';
import { deflateJson, inflateJson } from '../table/codec.ts';

/** What one lesson does to a sketch: the leaf becomes a question, and the new thing goes on this side of it. */
export type Sprout = [leaf: string, yes: string, no: string, side: Side, mark: number];

/** A question on the way to a node, and the reply that leads there. */
export interface Turning {
  question: string;
  reply: Side;
}

export interface TreeSize {
  things: number;
  /** How many of its questions players taught. */
  lessons: number;
}

const QUESTION = -1;

export function sizeOf(lines: readonly TreeLine[]): TreeSize {
  return { things: (lines.length + 1) / 2, lessons: lines.filter(({ lesson }) => lesson).length };
}

/** Different things may share a mark, so a thing that is found by its mark must still be compared. */
export function markOf(thing: string): number {
  return crc32(thingKey(thing));
}

/** A tree's shape without its words: each node's id in preorder, with a mark for each thing. */
export class Sketch {
  readonly #ids: string[];
  readonly #marks: number[];

  private constructor(ids: string[], marks: number[]) {
    this.#ids = ids;
    this.#marks = marks;
  }

  static of(ids: string[], lines: readonly TreeLine[]): Sketch {
    const marks = lines.map(({ kind, text }) => (kind === 'Q' ? QUESTION : markOf(text)));
    return new Sketch(ids, marks);
  }

  static unpack(data: Uint8Array): Sketch {
    const [ids, marks] = inflateJson<[string[], number[]]>(data);
    for (let place = 1; place < ids.length; place++) ids[place] ||= idAfter(ids[place - 1]);
    return new Sketch(ids, marks);
  }

  /** Most ids are line numbers, so one that follows from the last is left out. */
  pack(): Uint8Array {
    return deflateJson([this.#ids.map((id, place, ids) => (id === idAfter(ids[place - 1]) ? '' : id)), this.#marks]);
  }

  grown(sprouts: Sprout[]): Sketch {
    const [ids, marks] = [[...this.#ids], [...this.#marks]];
    for (const [leaf, yes, no, side, mark] of sprouts) {
      const place = ids.indexOf(leaf);
      const guess = at(marks, place);
      ids.splice(place + 1, 0, yes, no);
      marks.splice(place, 1, QUESTION, ...(side === 'yes' ? [mark, guess] : [guess, mark]));
    }
    return new Sketch(ids, marks);
  }

  has(id: string): boolean {
    return this.#ids.includes(id);
  }

  isThing(id: string): boolean {
    return (this.#marks[this.#ids.indexOf(id)] ?? QUESTION) !== QUESTION;
  }

  /** The leaves that may be this thing. */
  leavesLike(thing: string): string[] {
    const mark = markOf(thing);
    return this.#ids.filter((_id, place) => this.#marks[place] === mark);
  }

  /** From the top. Empty for a node that is not in the tree. */
  wayTo(id: string): Turning[] {
    const way: Turning[] = [];
    const end = this.#ids.indexOf(id);
    for (let place = 0; place < end; place++) {
      if (this.#marks[place] === QUESTION) way.push({ question: at(this.#ids, place), reply: 'yes' });
      else {
        while (way.at(-1)?.reply === 'no') way.pop();
        at(way, way.length - 1).reply = 'no';
      }
    }
    return way;
  }
}

function idAfter(id: string | undefined): string {
  return String(Number(id) + 1);
}
