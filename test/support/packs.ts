import { range } from '../../shared/core/lists.ts';
import { PACK_FORMAT, type Pack, type Question } from '../../shared/questions/schema.ts';

export const WRONG = 'no idea 404';

export function packOf(questions: Question[]): Pack {
  return { format: PACK_FORMAT, title: 'Test', questions };
}

/** No text or answer is a part of another, so a search for one in a view cannot find its neighbour. */
export function makePack(categories = 14, each = 5): Pack {
  return packOf(
    range(categories * each).map((index) => {
      const id = 1000 + index;
      return {
        category: `Topic ${Math.floor(index / each) + 1}`,
        difficulty: ((index % each) % 5) + 1,
        text: `Riddle ${id}?`,
        answer: `key ${id}`,
        decoys: [`red ${id}`, `green ${id}`, `blue ${id}`],
      };
    }),
  );
}

/** The answer to a question of `makePack`. */
export function answerTo(question: { text: string }): string {
  return `key ${/\d+/.exec(question.text)?.[0]}`;
}
