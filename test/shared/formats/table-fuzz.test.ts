import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { range } from '../../../shared/core/lists.ts';
import { Refusal } from '../../../shared/core/problem.ts';
import { pick, shuffled } from '../../../shared/core/random.ts';
import { splitRows } from '../../../shared/formats/csv/read.ts';
import { finish } from '../../../shared/formats/packs/finish.ts';
import { readDelimited } from '../../../shared/formats/tables/read.ts';
import { seeded } from '../../support/random.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const WORDS = ['owl', 'river', 'Köln', '2,5', '"so"', "it's", 'a; b', 'x|y', 'red, green', '12"', '東京', '1066'];

const write = (rows, delimiter, quotes = false) => Papa.unparse(rows, { delimiter, quotes, newline: '\n' });

function read(text: string) {
  const reading = readDelimited(text, {});
  return reading && finish(reading, {});
}

function makeQuiz(random) {
  const words = (count) =>
    range(count)
      .map(() => pick(random, WORDS))
      .join(' ');
  const questions = range(6 + Math.floor(random() * 8)).map((n) => {
    const choices = ['w', 'x', 'y', 'z'].map((mark) => `${words(1)} ${mark}${n}`);
    return { text: `Which ${words(3)} ${n}?`, choices, answer: choices[(n * 3) % 4] };
  });
  const key = pick(random, [(place) => 'ABCD'[place], (place) => `${place + 1}`, (place, choices) => choices[place]]);
  const rows = questions.map(({ text, choices, answer }) => [text, ...choices, key(choices.indexOf(answer), choices)]);
  if (random() < 0.4) return { questions, rows, first: 0 };
  const order = shuffled(random, range(6));
  const all = [['Question', 'Option A', 'Option B', 'Option C', 'Option D', 'Answer'], ...rows];
  return { questions, rows: all.map((row) => order.map((column) => row[column])), first: 1 };
}

it('splits whatever a CSV writer wrote', () => {
  const random = seeded(1);
  const cell = () =>
    `x${range(4)
      .map(() => pick(random, ['"', ',', ';', '\t', '\n', ' ', '\\', 'a', '']))
      .join('')}`;
  for (const _ of range(300)) {
    const rows = range(4).map(() => range(4).map(cell));
    const separator = pick(random, SEPARATORS);
    expect(splitRows(write(rows, separator), separator).rows.map(({ cells }) => cells)).toEqual(rows);
  }
});

it('reads a quiz the same however it is saved', () => {
  for (const seed of range(80)) {
    const random = seeded(seed);
    const { questions, rows } = makeQuiz(random);
    const text = write(rows, pick(random, SEPARATORS), random() < 0.3);
    expect(read(text)?.pack.questions, text).toEqual(questions);
  }
});

it('loses at most the row that has a stray quote, and then names it', () => {
  for (const seed of range(80)) {
    const random = seeded(seed);
    const { questions, rows, first } = makeQuiz(random);
    const lines = write(rows, pick(random, SEPARATORS)).split('\n');
    const hit = Math.floor(random() * questions.length);
    lines[first + hit] = `"${lines[first + hit]}`;
    const found = read(lines.join('\n'));
    expect(found?.pack.questions, lines.join('\n')).toEqual(expect.arrayContaining(questions.toSpliced(hit, 1)));
    if (found?.pack.questions.length === questions.length) continue;
    expect(found?.warnings.map(({ line }) => line)).toContain(first + hit + 1);
  }
});

it('reads or refuses any jumble, and never crashes', () => {
  const random = seeded(2);
  const bits = [
    ...SEPARATORS,
    ',',
    ',',
    '\n',
    '\n',
    '"',
    'Question',
    'Answer',
    'A',
    'B',
    '1',
    '$200',
    'Why?',
    '*',
    ' ',
    'Round',
  ];
  for (const _ of range(400)) {
    const text = range(40)
      .map(() => pick(random, bits))
      .join('');
    try {
      read(text);
    } catch (error) {
      expect(error, text).toBeInstanceOf(Refusal);
    }
  }
});
