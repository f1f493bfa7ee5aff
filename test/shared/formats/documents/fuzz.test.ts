import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../../../shared/core/problem.ts';
import { writtenPackSchema } from '../../../../shared/questions/schema.ts';
import { docx, listed, paragraph, picture, read, run, table } from './support.ts';

async function isPackOrRefusal(file) {
  const outcome = await read(file, { withPictures: true }).catch((error) => error);
  if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
  else expect(writtenPackSchema.safeParse({ title: 'T', questions: outcome.questions }).error).toBeUndefined();
}

const WORDS = ['Why?', 'x', 'B', '2', ' ', ' - ', '\t', '*', '**', '✅', '$', '\\(', '(', ')', '|', '__proto__'];
const LINES = ['1. ', '2) ', 'A. ', 'b) ', '- ', '- [x] ', '# ', 'Answer: ', 'Answers', 'Q: ', '```', '---', '', '| '];
const TAGS = ['p', 'ol', 'li', 'b', 'table', 'tr', 'td', 'h2', 'pre', 'details', 'summary'].flatMap((tag) => [
  `<${tag}>`,
  `</${tag}>`,
]);
const soup = (pieces, maxLength) => fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' });

it.each([
  ['text', soup([...WORDS, ...LINES.map((start) => `\n${start}`)], 60), 300],
  ['a page', soup([...WORDS, ...LINES, ...TAGS, '<br>', '<img src=x>'], 80).map((body) => `<html>${body}`), 200],
  [
    'a Word document',
    soup(
      [
        ...LINES.map((start) => paragraph(`${start}Why?`)),
        listed('x', 1),
        listed(run('y', '<w:b/>'), 1, 1),
        listed('z', 9, 7),
        table(['1', 'B'], []),
        paragraph(picture('gone')),
        '<w:p>',
      ],
      12,
    ).map((body) => docx(body)),
    40,
  ],
])('fuzz: %s gives a valid pack or a refusal', async (_name, files, numRuns) => {
  await fc.assert(fc.asyncProperty(files, isPackOrRefusal), { seed: 19, numRuns });
});

it('fuzz: a quiz comes back as it was written, however its questions are laid out', async () => {
  const word = fc.constantFrom(
    'red',
    'Paris',
    '42',
    '3.5',
    'a cat',
    'J. Smith',
    'x + y',
    'Apollo 11',
    'Right',
    'C',
    '√2',
    'AB+',
    '$1.50',
    '__init__',
    'a*b*c',
    'E. coli',
  );
  const question = fc.record({
    stem: fc.constantFrom(
      'Which is it?',
      'x + 2 = 5. Find x.',
      'The capital is:',
      '12 - x = 5. Find x.',
      '1900: which war?',
    ),
    choices: fc.uniqueArray(word, { minLength: 3, maxLength: 4 }),
    right: fc.nat(2),
    sign: fc.constantFrom('A. ', 'a) ', '(a) ', '- A) ', '   a. '),
    way: fc.constantFrom('line', 'star', 'tick'),
    gap: fc.constantFrom('\n', '\n\n'),
  });
  const holds = async (quiz, number) => {
    const lines = quiz.flatMap(({ stem, choices, right, sign, way, gap }, at) => [
      `${number.replace('N', at + 1)}${stem}`,
      ...choices.map((choice, place) => {
        const signed = sign.replace(/a/i, (letter) => String.fromCharCode(letter.charCodeAt(0) + place)) + choice;
        if (place !== right || way === 'line') return signed;
        return way === 'tick' ? `${signed} ✓` : signed.replace(/\(?\w/, '*$&');
      }),
      way === 'line' ? `Answer: ${'ABC'[right]}${gap}` : gap,
    ]);
    expect((await read(lines.join('\n'))).questions).toEqual(
      quiz.map(({ stem, choices, right }) => ({ text: stem, answer: choices[right], choices })),
    );
  };
  const numbers = fc.constantFrom('', 'N. ', 'Q: ', 'Question N) ', '### N. ');
  await fc.assert(fc.asyncProperty(fc.array(question, { minLength: 1, maxLength: 6 }), numbers, holds), {
    seed: 19,
    numRuns: 200,
  });
});

it('fuzz: a Word quiz with automatic letters comes back as it was written', async () => {
  const word = fc.constantFrom(
    '0',
    '2',
    '100',
    '1.5',
    'A',
    'C',
    'A dog',
    'E. coli',
    'Solution',
    'x - y',
    'True',
    '1: 2',
  );
  const question = fc.record({
    text: fc.constantFrom('Which is it?', 'Water boils at _____.', 'Name the odd one', 'The capital is:'),
    choices: fc.uniqueArray(word, { minLength: 3, maxLength: 4 }),
    right: fc.nat(2),
  });
  const holds = async (quiz) => {
    const body = quiz.map(({ text, choices, right }) => [
      listed(text, 1),
      ...choices.map((choice, place) => listed(run(choice, place === right ? '<w:b/>' : ''), 1, 1)),
    ]);
    const expected = quiz.map(({ text, choices, right }) => ({ text, answer: choices[right], choices }));
    expect((await read(docx(body))).questions).toEqual(expected);
  };
  await fc.assert(fc.asyncProperty(fc.array(question, { minLength: 2, maxLength: 12 }), holds), {
    seed: 19,
    numRuns: 30,
  });
});
