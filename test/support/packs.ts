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

export const BONES: Question = { text: 'How many bones has an adult?', kind: 'nearest', answer: '206' };
export const LIFE_CYCLE: Question = {
  text: 'Put a butterfly’s life in order.',
  kind: 'order',
  answer: 'Egg, Caterpillar, Chrysalis, Butterfly',
  choices: ['Egg', 'Caterpillar', 'Chrysalis', 'Butterfly'],
};
export const PRIMES: Question = {
  text: 'Which are prime?',
  kind: 'several',
  answer: '2, 5',
  choices: ['2', '4', '5', '9'],
  answers: ['2', '5'],
};

/** Enough of these questions for a board, each numbered so that it is no repeat. */
export function boardOf(...questions: Question[]): Pack {
  const copies = range(6).flatMap(() => questions);
  return packOf(copies.map((question, index) => ({ ...question, text: `${question.text} ${index + 1}` })));
}

/** A pack of `makePack`, in which three questions in four are of a kind. */
export function withKinds(pack: Pack): Pack {
  const questions = pack.questions.map(({ decoys: choices, ...question }, index) => {
    const kinds = [
      { kind: 'nearest', answer: '50' },
      { kind: 'order', choices },
      { kind: 'several', choices, answers: choices.slice(1) },
    ];
    return { ...question, ...kinds[index % 4] };
  });
  return { ...pack, questions };
}
