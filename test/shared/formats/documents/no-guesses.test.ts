import { describe, expect, it } from 'vitest';
import { read, TYPED } from './support.ts';

describe('what only looks like a mark', () => {
  it.each([
    [
      'Q: Which case?\nA: Brown v. Board of Education of Topeka',
      'Which case?',
      'Brown v. Board of Education of Topeka',
    ],
    ['Q: Film?\nA: Alien - The Long Way Back Home', 'Film?', 'Alien - The Long Way Back Home'],
    ['Q: Stages?\nA: 1) egg 2) larva 3) pupa', 'Stages?', '1) egg 2) larva 3) pupa'],
    ['Q: Music. Key: G. How many sharps?\nA: 1', 'Music. Key: G. How many sharps?', '1'],
    ['Q: Which vitamin?\nA: C\nQ: Which note?\nA: D', 'Which vitamin?', 'C'],
    ['Q: Iron\nA: Fe\npH of water\nA: 7', 'Iron', 'Fe'],
    ['1. Blood group?\na) AB+\nb) **O-**\nc) A-', 'Blood group?', 'O-'],
    ['1. Most?\n- $1.25\n- **300 cents**\n- 5 cents', 'Most?', '300 cents'],
    ['Tom has 3\nHow many?\nA. 3\nB. 4\nANSWER: A', 'Tom has 3 How many?', '3'],
    ['Name: the Sun\nA. Sol\nB. Luna\nANSWER: A', 'Name: the Sun', 'Sol'],
    [
      'Of 1) egg 2) larva 3) pupa, the first is\nA. 1\nB. 2\nANSWER: A',
      'Of 1) egg 2) larva 3) pupa, the first is',
      '1',
    ],
    ['1. A round shape? Circle\n2. What bites? Ticks', 'A round shape?', 'Circle'],
    ['Q: Expand\nA: x² - y² + 2x + 1', 'Expand', 'x² - y² + 2x + 1'],
    ['Q: Profit?\nA: Revenue - cost of goods sold', 'Profit?', 'Revenue - cost of goods sold'],
    ['Q: Solve:\nx + y = 5\nx = 1\nA: 2', 'Solve:\nx + y = 5\nx = 1', '2'],
    ['Q: Who?\n- Born in Ulm\n- Played violin\nA: Einstein', 'Who?\nBorn in Ulm\nPlayed violin', 'Einstein'],
    ['Q: Give the symbol for fluorine.\nA: F', 'Give the symbol for fluorine.', 'F'],
    ['Q: States?\nA:\n- Solid\n- Gas', 'States?', 'Solid, Gas'],
    ['1. Ice floats.\nReason: It is light.\nA. Yes\nB. No\nAnswer: A', 'Ice floats. Reason: It is light.', 'Yes'],
    ['1. Red?\nA) Mars\nB) Io\nAnswer: A\n\nExplanation:\nA) Rust\nB) Yellow', 'Red?', 'Mars'],
    ['1. Où\u00a0?\nA) Ici\nB) Là\nRéponse\u00a0: B', 'Où ?', 'Là'],
    ['1、首都\nA、上海\nB、北京\n【答案】B', '首都', '北京'],
    ['question,answer\n# of legs?, 8\nWings?, 2', '# of legs?', '8'],
    ['<b>dog</b>\t<i>el perro</i>\n<b>cat</b>\t<i>el gato</i>', 'el perro', 'dog'],
  ])('is kept in %j', async (file, text, answer) => {
    expect((await read(file)).questions[0]).toMatchObject({ text, answer });
  });
});

describe('never a guess', () => {
  it.each([
    [
      'Round 1: Pets\n1. One?\nRound 2: Farm\n1. Two?\n\nAnswers\nRound 2\n1. y\nRound 1\n1. x',
      ['One?x', 'Two?y'],
      /^$/,
    ],
    ['1. One?\n3. Two?\n4. Three?\n\nKey\n1. x\n2. y\n3. z', ['One?x', 'Two?y', 'Three?z'], /numbered differently/],
    [
      '1. One?\nAnswer: x\n2. Draw it.\n## Buffer Solutions\n3. Two?\nAnswer: y',
      ['One?x', 'Two?y'],
      /"Draw it." has no/,
    ],
    [
      `1. One?\n${'x\n'.repeat(70)}Answer: x\n2. Two?\nAnswer: y\n3. Three?\nAnswer: z`,
      ['Two?y', 'Three?z'],
      /too many lines/,
    ],
    [
      '## A\n1. One?\na) **x**\nb) p\n2. Two?\na) **y**\nb) q\n3. Three?\na) *Homo*\nb) r',
      ['One?x', 'Two?y'],
      /"Three\?" has choices/,
    ],
  ])('keeps each answer with its question in %j', async (file, pairs, warning) => {
    const { questions, warnings } = await read(file);
    expect(questions.map(({ text, answer }) => text + answer)).toEqual(pairs);
    expect(warnings.join()).toMatch(warning);
  });

  it('gives no question the answer of another', async () => {
    const { questions, warnings } = await read(
      [
        'No key?\nA. x\nB. y',
        'A. Lincoln was?\nA. tall\nB. short\nANSWER: A',
        'Two keys?\nA. x\nB. y\nANSWER: A, D',
        'Gap?\nA. x\nC. y\nANSWER: C',
        'No key again?\nA. x\nB. y',
        'No choices?\nANSWER: B',
        'At odds?\nA. x\nB. y\nANSWER: A) y',
      ].join('\n\n'),
    );
    expect(questions).toEqual([{ text: 'A. Lincoln was?', answer: 'tall', choices: ['tall', 'short'] }]);
    const causes = [
      /^1 .*which is right/,
      /^10 .*"A, D"/,
      /^15 .*order/,
      /^20 .*which is right/,
      /^24 .*no choices/,
      /^27 .*"A\) y"/,
    ];
    expect(warnings).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });

  it.each([
    ['choices with no key', 'One?\nA. x\nB. y\nC. z\n\nTwo?\nA. x\nB. y\nC. z', /Line 1.*which is right/],
    [
      'one word in italics',
      '# Quiz\n1. One?\na) *Homo*\nb) y\n2. Two?\na) x\nb) y\n3. Three?\na) x\nb) y',
      /which is right/,
    ],
    [
      'a worksheet',
      '1. Why is ice cold? Explain.\n2. How so? (2 marks)\n3. Where? ______\nAnswer: ______',
      /no answer/,
    ],
    ['marks in brackets', '1. What is ice? [3]\n2. What is steam? [2]', /no answer/],
    ['the same words after each', '1. Ice sinks. (Agree)\n2. Owls fly. (Agree)', /./],
    ['a figure’s letter', '1. See figure (A).\nA. x\nB. y\n2. See figure (B).\nA. x\nB. y', /which is right/],
    [
      'a key that names two in its own way',
      '1. Pets?\nA. Cat\nB. Dog\nC. Owl\nAnswer: A (Cat) and B (Dog)\n2. Two?\nA. x\nB. y',
      /not one of/,
    ],
    ['statements to judge', '1. True or false? Ice sinks.\n2. True or false? Owls fly.', /no answer/],
    ['a key with too few', '- One?\n- Two?\n- Three?\n\n## Answers\n- p\n- q', /./],
    ['a letter home', 'Dear all, can you come? The trip is on Monday.', /./],
    ['notes in Markdown', '# Rivers\n\n- **The Nile** is a long-lived river.\n- **The Po** is a slow-moving one.', /./],
  ])('refuses %s', async (_name, file, cause) => {
    await expect(read(file)).rejects.toMatchObject({ code: 'invalid_file', message: expect.stringMatching(cause) });
  });

  it.each([
    '1\tWhich one barks?\tDog\n2\tWhich one moos?\tCow',
    'Question,Answer\nWhich one barks?,Dog\nWhich one moos?,Cow',
    '# Farm\n\n| Question | Answer |\n|---|---|\n| Which one barks? | **Dog** |\n| Which one moos? | Cow |',
    '# Farm\n\n- Which one barks?|Dog\n- Which one moos?|Cow',
  ])('leaves the rows of %j to the other readers', async (file) => {
    const { questions, format } = await read(file);
    expect(questions).toEqual(TYPED);
    expect(format).not.toBe('written quiz');
  });
});
