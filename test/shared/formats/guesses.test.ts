// Files whose headings and keys say nothing, and files that are refused because too much would be guessed.
import { describe, expect, it } from 'vitest';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { readSheets } from '../../../shared/formats/tables/read.ts';

const read = (text: string, options = {}) => importPack(Buffer.from(text), options);
const pairs = ({ pack }) => pack.questions.map(({ text, answer }) => `${text} ${answer}`);
const refusal = (text: string) => read(text).catch((error) => error);
const CHOICES = ['Cat', 'Dog', 'Hen', 'Cow'];
const ANIMALS = ['Who barks? Dog', 'Who moos? Cow'];
const both = (write) => [write('Who barks?', 1), write('Who moos?', 3)];
const rows = (write) => both(write).join('\n');
const records = (write) => JSON.stringify(both(write), null, 1);

describe('columns are known by their contents', () => {
  it.each([
    ['a time limit', rows((text, right) => `${text},${CHOICES},20,${right + 1}`)],
    ['points after the key', rows((text, right) => `${text},${CHOICES},${right + 1},1`)],
    ['a level after a letter', rows((text, right) => `${text},${CHOICES},${'ABCD'[right]},${right}`)],
    ['one cell', `题目,选项,答案\n${rows((text, right) => `${text},A、Cat B、Dog C、Hen D、Cow,${'ABCD'[right]}`)}`],
    [
      'numbered headings',
      `Otázka,Volba 1,Volba 2,Volba 3,Volba 4,Správně\n${rows((text, n) => `${text},${CHOICES},${n + 1}`)}`,
    ],
    [
      'numbered headings out of order',
      `Otázka,Volba 2,Volba 1,Volba 4,Volba 3,Správně\n${rows((text, n) => `${text},Dog,Cat,Cow,Hen,${'ABCD'[n]}`)}`,
    ],
    [
      'numbered keys out of order',
      records((soru, n) => ({ soru, s2: 'Dog', s1: 'Cat', s4: 'Cow', s3: 'Hen', d: 'abcd'[n] })),
    ],
    ['one text', records((question, n) => ({ question, options: 'A. Cat B. Dog C. Hen D. Cow', answer: 'ABCD'[n] }))],
    [
      'ids',
      records((question, n) => ({
        question,
        answers: CHOICES.map((caption, id) => ({ a_id: id + 7, caption })),
        correct: n + 7,
      })),
    ],
    ['suffixes', rows((text, right) => [text, ...CHOICES.map((one, n) => `${one}_${n === right}`)].join('\t'))],
    ['unknown keys', records((soru, right) => ({ soru, şıklar: CHOICES, doğru: 'abcd'[right] }))],
    ['flags', records((tresc, right) => ({ tresc, odp: CHOICES.map((t, n) => ({ t, ok: n === right })) }))],
    ['an unknown list', records((question, right) => ({ question, buttons: CHOICES, answer: CHOICES[right] }))],
    ['YAML', rows((text, right) => `- question: ${text}\n  options: [${CHOICES}]\n  answer: ${CHOICES[right]}`)],
  ])('choices, with %s', async (_name, file) => {
    const found = await read(file);
    expect(pairs(found)).toEqual(ANIMALS);
    expect(found.pack.questions.map(({ choices }) => choices)).toEqual([CHOICES, CHOICES]);
  });

  it.each([
    'Otázka\tOdpověď\nWho barks?\tDog\nWho moos?\tCow',
    'السؤال,الجواب\nWho barks?,Dog\nWho moos?,Cow',
    'Question;Answer;Mood\nWho barks?;Dog;Glad; loud\nWho moos?;Cow;Calm',
    records((question, right) => ({ id: right, question, beast: CHOICES[right] })),
    `Question #,Question Text,Answer 1,Answer 2,Correct Answer(s),\n${rows((text, n) => `${n},${text},${CHOICES[n]},,,typing`)}`,
    ',Pets,Farm\n$200,Dog - Who barks?,Cow - Who moos?',
    '{"Who barks?": "Dog", "Who moos?": ["Cow"]}',
    'AUTHOR: Anon\nCONFIG:\n  max_score: 5\nWho barks? https://example.org/a.png:\n- Dog\n- Hound\nWho moos?:\n- Cow',
  ])('%j', async (file) => expect(pairs(await read(file))).toEqual(ANIMALS));

  it('an explanation is neither the question nor a wrong answer', async () => {
    const file = rows(
      (text, n) =>
        `${text.replace('?', ' at night')},${CHOICES},${'ABCD'[n]},It is known for the noise number ${n},${n},x`,
    );
    expect((await read(file)).pack.questions[0]).toEqual({
      text: 'Who barks at night',
      answer: 'Dog',
      choices: CHOICES,
      note: 'It is known for the noise number 1',
    });
  });

  it.each(['Helium,He\nCarbon,C\nBoron,B\nFluorine,F', 'Suns shine,True,False,A\nFish bark,True,False,B'])(
    'the first row of %j is no heading',
    async (file) => expect((await read(file)).pack.questions).toHaveLength(file.split('\n').length),
  );

  it('a definition goes on over a line, and a title does not', async () => {
    const found = await read(
      'Ion\tAn atom with\na charge\nUnit Two\nCell\tThe least living thing\nGene\tA piece of DNA',
    );
    expect(pairs(found)).toEqual(['An atom with a charge Ion', 'The least living thing Cell', 'A piece of DNA Gene']);
  });

  it('a definition that is too long to ask is not joined to any further', async () => {
    const cards = Array.from({ length: 90 }, (_, n) => `Ion ${n}\tAn atom with charge ${n}\n`).join('');
    const { warnings } = await read(cards + `${'and more words '.repeat(20)}\n`.repeat(9));
    expect(warnings.filter(({ message }) => message.includes('and more words'))).toHaveLength(5);
  });

  it('the first of several symbols is the answer, with a warning', async () => {
    const found = await read('Calcium?,Ca,C,K\nIron?,Fe,F,I\nBeryllium?,Be,B,Br');
    expect(pairs(found)).toEqual(['Calcium? Ca', 'Iron? Fe', 'Beryllium? Be']);
    expect(found.warnings.at(-1)?.message).toMatch(/the first was taken/);
  });

  it('a number that is also a choice does not show where counting starts', async () => {
    const tax = { question: 'Tax?', choices: ['3%', '1%', '0%', '4%'], answer: 4 };
    const found = await read(
      JSON.stringify([...both((question, answer) => ({ question, choices: CHOICES, answer })), tax]),
    );
    expect(pairs(found)).toEqual([...ANIMALS, 'Tax? 4%']);
    expect(found.warnings[0]?.message).toMatch(/does not settle/);
  });

  it('a board has notes beside it and a final question below it', async () => {
    const { pack } = await read(
      [
        'Clues,Pets,Farm,,Do not edit,Version 2',
        '100,It barks,It moos,,Sheet:,abc',
        '200,It purrs,It clucks,,,',
        'Answers,Pets,Farm,,,',
        '100,Dog,Cow,,,',
        '200,Cat,Hen,,,',
        'Final,Topic,Text,Reply,,',
        ',Sea,It sings in the deep,Whale,,',
      ].join('\n'),
    );
    expect(pack.questions.map(({ answer, round }) => `${answer} ${round}`).join()).toBe(
      'Dog 1,Cow 1,Cat 1,Hen 1,Whale final',
    );
  });
});

describe('a template with numbered headings', () => {
  const top = '1. Quiz Name:,Pets\n2. Question Type:,3. Question:,Answer A:,Answer B:,Answer C:,,,4. Explanation:';
  const filled = `${top}\nMultiple choice,Which are birds?,Owl,Dog,Hen,A,C,\nMultiple choice,Who barks?,Owl,Dog,Hen,B,,`;
  const sheet = (name: string, text: string) => ({
    name,
    rows: text.split('\n').map((row, place) => ({ line: place + 1, cells: row.split(',') })),
  });

  it('has a column for each right choice', async () => {
    expect((await read(filled)).pack.questions).toMatchObject([{ answers: ['Owl', 'Hen'] }, { answer: 'Dog' }]);
  });

  it('has no questions until it is filled in', async () => {
    await expect(read(top)).rejects.toThrow('no questions filled in');
    expect(readSheets([sheet('Quiz', top), sheet('Example Sheet', filled)], {}).drafts).toEqual([]);
  });
});

it.each([
  { value: 100, question: '7 x 8', answer: 'fifty-six' },
  { value: 100, question: 'Define ion', answer: 'An atom with a charge' },
  { value: 100, clue: 'H2O', solution: 'What is water?' },
])('the names in %j outrank the lengths', async (clue) => {
  const [, text, answer] = Object.values(clue);
  for (const file of [JSON.stringify([clue]), `${Object.keys(clue)}\n${Object.values(clue)}`]) {
    expect((await read(file)).pack.questions).toMatchObject([{ text, answer }]);
  }
});

describe('a refusal names its cause, and has the columns', () => {
  it.each([
    ['go() {\n  stop()\n}', /code/],
    ['max_size = 5\nlog_level = debug', /code/],
    ['In 1990, who won?\nIn 1994, who lost?', /running text/],
    ['well-known\nfar-off\nnear\nup-to-date\nby-law', /Only some lines/],
    ['Ann: Hello\nBo: Hi\nAnn: Well\nBo: Yes', /labels/],
    ['Ann,Lee,Rome\nBo,Chan,Oslo', /any of them/],
    [rows((text, right) => `${text},${CHOICES},${right + 1},${right}`), /Column 6 and column 7/],
    [rows((text, right) => `${text},Cat,${right === 0},Dog,${right === 1},Cow,${right === 3}`), /does not fit/],
    ['2+2?,3,4,5\n3+3?,5,6,7\n4+4?,8,9,10', /fixed order/],
    ['Question,Answer\nWho barks?,B\nWho moos?,D', /no columns of choices/],
    [records((question, n) => ({ question, answer: 'ABCD'[n] })), /no columns of choices/],
    [
      records((_, n) => ({ picture: `https://example.org/${n}.png`, fact: `A fox has ${n} tails` })),
      /No column holds the answers/,
    ],
    ['Pets,Who barks?,Dog,\nPets,Who moos?,,x\nPets,Who hums?,,y\nPets,Who purrs?,,z', /3 of its 4 rows/],
    ['1,Who barks?\n2,Who moos?', /only numbers the lines/],
    ['Text of the item,Pick 1,Pick 2,Pick 3,Best', /any of them/],
    ['Who barks?\nWho moos?', /no answers/],
    ['apple\npear\nplum', /one column/],
    ['The trip is on Monday.\nBring a coat.', /running text/],
  ])('%j', async (file, cause) => {
    const { code, message, extras } = await refusal(file);
    expect([code, message]).toEqual(['invalid_file', expect.stringMatching(cause)]);
    expect(extras.table.columns[0].samples).not.toEqual([]);
  });

  it.each([
    ['Ann,Lee,Rome\nBo,Chan,Oslo', 'text,ignore,answer', ['Ann Rome', 'Bo Oslo']],
    ['max_size = 5\nlog_level = debug', 'text,answer', ['max_size 5', 'log_level debug']],
    [
      '[{"x":"Ann","y":"Lee","z":"Rome"},{"x":"Bob","y":"Kim","z":"Oslo"}]',
      'text,ignore,answer',
      ['Ann Rome', 'Bob Oslo'],
    ],
  ])('%j is then read as told', async (file, columns, expected) => {
    const { header, separator } = (await refusal(file)).extras.table;
    expect(pairs(await read(file, { header, separator, columns: columns.split(',') }))).toEqual(expected);
  });
});
