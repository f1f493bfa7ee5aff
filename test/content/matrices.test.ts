import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BUILT_IN_MATRICES } from '../../content/matrices/built-in.ts';
import { share } from '../../shared/core/lists.ts';
import { isObscene } from '../../shared/core/obscene.ts';
import { matrixOf } from '../../shared/games/twenty-questions/knowledge.ts';
import { ANSWERS, answerFor, namesOf } from '../../shared/games/twenty-questions/matrix.ts';
import { findThing } from '../../shared/games/twenty-questions/names.ts';
import { thingKey } from '../../shared/games/twenty-questions/things.ts';
import { playGuesser } from '../support/matrices.ts';
import { seeded } from '../support/random.ts';

const FOLDER = 'content/matrices/everyday';
const read = (file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'));
const everyday = BUILT_IN_MATRICES.get('everyday').knowledge();
const { things, questions } = everyday;
const names = things.map(({ name }) => name);

it('has enough things, by enough short questions, with answers in between', () => {
  expect(things.length).toBeGreaterThanOrEqual(600);
  expect(new Set(questions).size).toBeGreaterThanOrEqual(150);
  expect(questions.filter((question) => question.length > 55 || !question.endsWith('?'))).toEqual([]);
  expect(things.filter(({ cells }) => !cells.some((cell) => cell > 0 && cell < 100))).toEqual([]);
});

it('rates every thing of every file by known answers and questions, each once', () => {
  const keys = Object.keys(read('questions.json'));
  const rated = readdirSync(FOLDER).flatMap((file) => (file === 'questions.json' ? [] : Object.entries(read(file))));
  expect(rated.map(([name]) => name).sort()).toEqual(names.toSorted());
  const faulty = rated.filter(([, ratings]) => {
    const listed = Object.values(ratings).join(' ').split(' ');
    const isKnown =
      Object.keys(ratings).every((answer) => ANSWERS.includes(answer)) && listed.every((key) => keys.includes(key));
    return !isKnown || new Set(listed).size < listed.length;
  });
  expect(faulty).toEqual([]);
});

it('gives no name to two things, and has nothing that its own filter would refuse', () => {
  const keys = names.flatMap((name) => [...new Set(namesOf(name).map(thingKey))]);
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([]);
  expect([...names, ...questions].filter(isObscene)).toEqual([]);
});

it('knows first words, broad ones, and British and American names as one thing', () => {
  const wanted = ['ball', 'flower', 'bird', 'toy', 'stapler', 'lighthouse', 'Father Christmas'];
  expect(wanted.filter((name) => !findThing(names, name))).toEqual([]);
  for (const [british, american] of [
    ['biscuit', 'cookie'],
    ['torch', 'flashlight'],
    ['ladybird', 'ladybug'],
    ['mum', 'mom'],
  ]) {
    expect(namesOf(findThing(names, american))).toContain(british);
  }
});

it('can tell its things apart', () => {
  const [matrix, random] = [matrixOf(everyday), seeded(1)];
  const sample = things.filter((_thing, row) => row % 10 === 0);
  const isFound = ({ name, cells }) => playGuesser(matrix, name, (question) => answerFor(cells[question]), random).won;
  expect(share(sample, isFound)).toBe(1);
});
