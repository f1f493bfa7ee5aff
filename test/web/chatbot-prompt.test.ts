import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { importPack } from '../../shared/formats/packs/import.ts';
import { GAMES } from '../../shared/games/registry.ts';
import { GAMES as MANIFESTS, QUIZZES } from '../../web/games/registry.ts';
import { afterPrompt, promptFor } from '../../web/library/chatbot-prompt.ts';

const read = (text) => importPack(new TextEncoder().encode(text));
const exampleIn = (prompt) => prompt.split('\n\n')[1];
const promptOf = (kind) => promptFor('Sums', '9', MANIFESTS[kind].asks.goodPack);

/** What a chatbot that does as it is told would reply, going only by the prompt's own words. */
function replyTo(prompt) {
  const [, categories, each] = /(\d+) categories.* (\d+) questions in each/.exec(prompt).map(Number);
  const question = (number, difficulty) =>
    exampleIn(prompt)
      .replace(/^#.*\n.*/, `${number}. What is ${number} plus 100?`)
      .replace(/Mercury|Milky Way/, number + 100)
      .replace('Difficulty: 1', `Difficulty: ${difficulty}`);
  const parts = range(categories).flatMap((category) => [
    `## Sums of kind ${'ABCDEFGHIJKL'[category]}`,
    ...range(each).map((place) => question(category * each + place + 1, place + 1)),
  ]);
  const final = prompt.includes('final round') ? ['## Hard sums', question(categories * each + 1, 5)] : [];
  return ['```', ...parts, ...final, '```'].join('\n\n');
}

it('names the topic and the age, and does without either', () => {
  expect(promptFor(' Volcanoes {1} ', '11 to 12')).toMatch(/topic: Volcanoes \{1\}\n.*: 11 to 12\n/);
  expect(promptFor('', ' ')).toMatch(/topic: general knowledge\nMake/);
});

it('has examples that import as they are meant', async () => {
  const typed = await read(exampleIn(promptFor('', '')));
  const chosen = await read(exampleIn(promptFor('', '', { categories: 1, choices: true })));
  expect([...typed.warnings, ...chosen.warnings]).toEqual([]);
  expect([...typed.pack.questions, ...chosen.pack.questions]).toEqual([
    {
      category: 'Planets',
      text: 'What is the name of our galaxy?',
      answer: 'Milky Way',
      accept: ['Milky Way Galaxy', 'Via Lactea'],
      difficulty: 1,
      note: 'It is named after the pale band that it makes in the night sky.',
    },
    {
      category: 'Planets',
      text: 'Which planet is closest to the Sun?',
      answer: 'Mercury',
      choices: ['Venus', 'Mercury', 'Mars', 'Earth'],
      difficulty: 1,
      note: 'Mercury orbits at about 58 million km.',
    },
  ]);
});

it.each(QUIZZES)('asks for a reply that fills %s for two players, with nothing left out', async (kind) => {
  const prompt = promptOf(kind);
  const { pack, warnings } = await read(replyTo(prompt));
  const game = GAMES[kind];
  expect(warnings).toEqual([]);
  expect(pack.questions).toHaveLength(Number(/\d+/.exec(prompt)[0]));
  expect(game.lacks(pack, 2)).toBeLessThanOrEqual(0);
  expect(game.uses(pack, game.options.parse({})).leftOut.filter(({ count }) => count > 0)).toEqual([]);
});

describe('a paste that holds the prompt', () => {
  const prompt = promptFor('Sums', '9');

  it('is only what follows it', () => {
    expect(afterPrompt(`${prompt}\n`)).toBe('');
    expect(afterPrompt(`You said:\n${prompt}\n\n1. Why?\nAnswer: So`)).toBe('1. Why?\nAnswer: So');
  });

  it('is told from a reply, even one that uses the example', () => {
    expect(afterPrompt(exampleIn(prompt))).toBeUndefined();
  });
});
