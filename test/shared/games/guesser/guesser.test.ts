import { describe, expect, it } from 'vitest';
import { BUILT_IN_MATRICES } from '../../../../content/matrices/built-in.ts';
import { range, share } from '../../../../shared/core/lists.ts';
import { weigh } from '../../../../shared/games/twenty-questions/guesser.ts';
import {
  afterGame,
  matrixOf,
  relearned,
  sheetRow,
  withoutGame,
} from '../../../../shared/games/twenty-questions/knowledge.ts';
import { ANSWERS, answerFor, BLANK, rowOf } from '../../../../shared/games/twenty-questions/matrix.ts';
import { findThing, thingsLike } from '../../../../shared/games/twenty-questions/names.ts';
import { knowledgeOf, PETS, PETS_KNOWLEDGE, plainPlayer, playGuesser } from '../../../support/matrices.ts';
import { seeded } from '../../../support/random.ts';

const everyday = BUILT_IN_MATRICES.get('everyday').knowledge();
const EVERYDAY = matrixOf(everyday);
const SAMPLE = everyday.things.filter((_thing, row) => row % 19 === 0);
const honest = (cells) => (question) => answerFor(cells[question]);

describe('the guesser', () => {
  it('rules nothing out on a reply, and only the thing itself on a wrong guess', () => {
    for (const reply of ANSWERS) {
      const said = range(4).map((question) => ({ question, reply }));
      expect(weigh(PETS, { said, refused: ['dog'] }).map((chance) => chance > 0)).toEqual([
        true,
        false,
        true,
        true,
        true,
        true,
      ]);
    }
  });

  it('is moved less by "probably" than by yes, and not at all between yes and no by "unsure"', () => {
    const owlOverSpoon = (reply) => {
      const belief = weigh(PETS, { said: [{ question: 0, reply }], refused: [] });
      return belief[0] / belief[3];
    };
    const [yes, probably, unsure, probablyNot, no] = ANSWERS.map(owlOverSpoon);
    expect([yes > probably, probably > 1, unsure, probablyNot < 1, no < probablyNot]).toEqual([
      true,
      true,
      1,
      true,
      true,
    ]);
  });

  it('finds everyday things after a wrong reply, wherever it comes', () => {
    const random = seeded(1);
    const won = share(SAMPLE, ({ name, cells }) => {
      const slip = Math.floor(random() * 6);
      const replyTo = (question, turn) =>
        turn === slip ? (cells[question] >= 50 ? 'no' : 'yes') : answerFor(cells[question]);
      return playGuesser(EVERYDAY, name, replyTo, random).won;
    });
    expect(won).toBeGreaterThanOrEqual(0.9);
  });

  it('opens in several ways', () => {
    const openings = range(12).map(
      (seed) => playGuesser(EVERYDAY, 'dog', honest(rowOf(EVERYDAY, 4)), seeded(seed + 1)).said[0].question,
    );
    expect(new Set(openings).size).toBeGreaterThanOrEqual(4);
  });

  it('never asks what all would answer alike, or what it has been told in other words', () => {
    // Questions 0 to 3 tell 16 things apart, 4 to 7 repeat them, 8 is always yes, and 9 is never filled in.
    const cell = (thing, question) =>
      question < 8 ? 100 * ((thing >> (question % 4)) & 1) : [100, BLANK][question - 8];
    const matrix = matrixOf(knowledgeOf(16, 10, cell));
    for (const thing of range(16)) {
      const { said, refused } = playGuesser(matrix, `thing ${thing}`, honest(rowOf(matrix, thing)), seeded(thing + 1));
      expect([said.map(({ question }) => (question < 8 ? question % 4 : question)).sort(), refused]).toEqual([
        [0, 1, 2, 3],
        [],
      ]);
    }
  });

  it('guesses a row that has no answers last', () => {
    const matrix = matrixOf({
      ...PETS_KNOWLEDGE,
      things: [{ name: 'Pets', cells: Array(4).fill(BLANK) }, ...PETS_KNOWLEDGE.things],
    });
    expect(playGuesser(matrix, 'nothing', () => 'yes', seeded(1)).refused.at(-1)).toBe('Pets');
  });

  it('still asks when every question picks out only a few things', () => {
    const matrix = matrixOf(knowledgeOf(60, 20, (thing, question) => (thing % 20 === question ? 100 : 0)));
    const { said } = playGuesser(matrix, 'thing 59', honest(rowOf(matrix, 59)), seeded(1));
    expect(said.length).toBeGreaterThan(0);
  });

  it('spends its last turn on a guess, never repeats itself, and gives up when it has no thing left', () => {
    const { said, refused } = playGuesser(EVERYDAY, 'nothing', () => 'unsure', seeded(1));
    expect(new Set([...said.map(({ question }) => question), ...refused]).size).toBe(20);
    expect(refused.length).toBeGreaterThan(0);
    expect(playGuesser(PETS, 'nothing', () => 'yes', seeded(1)).refused.sort()).toEqual(PETS.things.toSorted());
  });
});

describe('learning', () => {
  function taught(knowledge, name, said) {
    const known = knowledge.things.find((thing) => thing.name === name);
    return relearned(knowledge, [[name, afterGame(matrixOf(knowledge), known, said, 0)]]);
  }
  const rowNow = (knowledge, name) =>
    sheetRow(
      knowledge,
      knowledge.things.find((thing) => thing.name === name),
    );

  it('moves a row a little, and learns nothing from "unsure"', () => {
    const said = [
      { question: 1, reply: 'no' },
      { question: 2, reply: 'unsure' },
      { question: 3, reply: 'yes' },
    ];
    expect(rowNow(taught(PETS_KNOWLEDGE, 'owl', said), 'owl')).toEqual([100, 92, 0, 8]);
  });

  it('takes a game back exactly', () => {
    const once = taught(PETS_KNOWLEDGE, 'owl', [{ question: 1, reply: 'no' }]);
    const said = [
      { question: 1, reply: 'probably' },
      { question: 0, reply: 'no' },
    ];
    expect(withoutGame(taught(once, 'owl', said).things[0], said)).toEqual(once.things[0].learned);
  });

  it('leaves blank in the sheet what a new thing was never asked', () => {
    expect(rowNow(taught(PETS_KNOWLEDGE, 'bat', [{ question: 1, reply: 'yes' }]), 'bat')).toEqual([
      BLANK,
      85,
      BLANK,
      BLANK,
    ]);
  });

  it('knows most new things after one game, although the next opens differently', () => {
    const random = seeded(2);
    const won = share(SAMPLE.slice(0, 20), ({ name, cells }) => {
      const without = { ...everyday, things: everyday.things.filter((thing) => thing.name !== name) };
      const { said } = playGuesser(matrixOf(without), name, honest(cells), random);
      return playGuesser(matrixOf(taught(without, name, said)), name, honest(cells), random).won;
    });
    expect(won).toBeGreaterThanOrEqual(0.85);
  });

  it('still finds a thing after a thousand games that lie about it, and a hundred that teach copies of it', () => {
    const random = seeded(3);
    const { cells } = everyday.things.find(({ name }) => name === 'penguin');
    const lies = cells.map((cell, question) => [question, [cell >= 50 ? 0 : 100_000, 1000]]);
    let knowledge = relearned(everyday, [['penguin', { games: 1000, at: 0, heard: Object.fromEntries(lies) }]]);
    const isOnItsSide = (cell, question) => cells[question] === 50 || cell > 50 === cells[question] > 50;
    expect(rowNow(knowledge, 'penguin').every(isOnItsSide)).toBe(true);
    const finds = () => share(range(10), () => playGuesser(matrixOf(knowledge), 'penguin', honest(cells), random).won);
    expect(finds()).toBe(1);

    const { said } = playGuesser(EVERYDAY, 'nothing', plainPlayer(cells, 0, random), random);
    const copy = afterGame(EVERYDAY, undefined, said, 0);
    knowledge = relearned(
      everyday,
      range(100).map((number) => [`copy ${number}`, copy]),
    );
    expect(finds()).toBe(1);
  });
});

describe('a name', () => {
  it.each([
    ['Truck', 'lorry / truck'],
    ['a lorry', 'lorry / truck'],
    ['santa claus!', 'Father Christmas / Santa Claus / Santa'],
    ['penguins', 'penguin'],
    ['strawberries', 'strawberry'],
    ['foxes', 'fox'],
    ['ice-cream', 'ice cream'],
    ['glasses', 'glasses / spectacles / eyeglasses'],
    ['glass', 'drinking glass / glass'],
    ['lorry/truck', 'lorry / truck'],
    ['mum/mom', 'mum / mom / mother / mommy'],
    ['cat/dog', undefined],
    ['pengiun', undefined],
  ])('%s is %s', (typed, thing) => expect(findThing(EVERYDAY.things, typed)).toBe(thing));

  it('may be a part of a name that no other thing has', () => {
    const things = ['Hydrogen (H)', 'Aluminium/Aluminum', 'bat (animal)', 'bat (sport)'];
    expect(['hydrogen', 'aluminum', 'bat'].map((typed) => findThing(things, typed))).toEqual([
      ...things.slice(0, 2),
      undefined,
    ]);
  });

  it('is not a plural if that would leave a letter or two', () => {
    expect(findThing(['C', 'O'], 'Cs')).toBeUndefined();
  });

  it.each([
    ['pengiun', 'penguin'],
    ['light', 'light switch'],
    ['emperor penguin', 'penguin'],
    ['diper', 'nappy / diaper'],
    ['cat', 'cat'],
  ])('%s is offered %s first', (typed, thing) => expect(thingsLike(EVERYDAY.things, typed)[0]).toBe(thing));
});
