import { describe, expect, it } from 'vitest';
import { ANIMALS, read, TYPED } from './support.ts';

/** The two questions, each written by the same pattern. `<…>` is what only the right choice has. */
function written(question, choice, answer = '', between = '\n\n') {
  const items = ANIMALS.map(({ text, answer: right, choices }, at) => {
    const fill = (pattern, place) =>
      pattern.replace(/\{(\w)\}/g, (_whole, name) => {
        const letter = 'ABC'[place];
        const values = { N: at + 1, Q: text, T: choices[place], A: letter, a: letter.toLowerCase(), n: place + 1 };
        return values[name];
      });
    const lines = choices.map((one, place) => fill(choice.replace(/<(.*?)>/g, one === right ? '$1' : ''), place));
    return fill(question, 0) + lines.join('') + fill(answer, choices.indexOf(right));
  });
  return items.join(between);
}

describe('a question with choices', () => {
  it.each([
    ['{Q}', '\n{A}. {T}', '\nANSWER: {A}'],
    ['{N}) {Q}', '\n\n({a}) {T}', '\n\nCorrect answer - ({a})'],
    ['{N}.\t{Q}', '\n{a}.\t{T}', '\nAns. {T}'],
    ['{N} {Q}', '\n{A} {T}', '\nThe answer is {A}.'],
    ['{N}. {Q}', '\n{A}) {T}', '\n{A}'],
    ['{N}. {Q}', ' {a}) {T}', ' Answer: {a}'],
    ['{N}. {Q}\n', '{A}. {T}\t', '\nAnswer {A}'],
    ['{N}. {Q}', '\n{n}. {T}', '\nAnswer: {n}'],
    ['{N}. {Q}', '\n[{a}] {T}', '\nKey: {a}'],
    ['Question {N}: {Q}', '\nChoice {n}: {T}', '\nAnswer: {n}'],
    ['Question {N} (easy)\n{Q}\nOptions:', '\nOption {a}: {T}', '\nCorrect: {a}'],
    ['Q{N}. {Q}', '\nAnswer {n}: {T}', '\nCorrect answer: {T}'],
    ['Câu {N}. {Q}', '\n{A}. {T}', '\nĐáp án: {A}'],
    ['{N}、{Q}', '\n{A}、{T}', '\n答案：{A}'],
    ['{Q}', '\n{T}', '\nAns: {A}', '\n'],
    ['{Q}', '\n{T}', '\n{A}', '\n'],
    ['({N}) {Q}', '\n{T}', '\n{n}', '\n'],
    ['({N}) {Q}', '\n{n}: {T}', '\n{n}', '\n'],
    ['{N}) {Q}', '\n{a}) {T}', '\n= {a}'],
    ['Q. {Q}', '\n{A}. {T}< (*)>'],
    ['## {Q}', '\n* [<x>] {T}'],
    ['{Q}', '\n<*>{T}'],
    ['{Q}', '\n\n<*>{T}'],
    ['{N}. {Q}', '\n<*>{a}) {T}'],
    ['{N}. {Q}', '\n{a}) {T}<*>'],
    ['{N}. {Q}', '\n{A}. {T}< ✅>'],
    ['{N}. {Q}', '\n{A}. {T}< (correct)>'],
    ['{N}. {Q}', '\n<✔ >{A}. {T}'],
    ['{N}. {Q}', '\n<**>{a}) {T}<**>'],
    ['{N}. {Q}', '\n   - {a}) <**>{T}<**>'],
    ['{N}. {Q}', '\n   {n}. <**>{T}<**>'],
    ['{N}. {Q}', '\n<**>{T}<**>'],
    ['{N}. {Q}\n', '<**>{A}) {T}<**>   '],
    ['- {Q}', '\n  - <**>{T}<**>'],
    ['#### {Q}\n', '\n- [<x>] {T}'],
    ['### {N}. {Q}\n', '\n{A}. {T}', '\n\n✅ **Answer:** {A}', '\n\n---\n\n'],
    ['### Question {N}\n**{Q}**\n', '\n* {A}) {T}', '\n\n> **Correct Answer: {A}) {T}**'],
    ['**{N}. {Q}**', '\n{A}) {T}', '\n<details><summary>Voir</summary>\n\n{A}) {T}\n</details>'],
    ['**Q{N}:** {Q}', '\n- {T}', '\n**Correct Answer:** {n}'],
  ])('may be written %j, %j, %j', async (...layout) => {
    const { questions, warnings } = await read(written(...layout));
    expect({ questions, warnings }).toEqual({ questions: ANIMALS, warnings: [] });
  });

  it.each([
    'Answer Key\n1. B\n2. C',
    '1. B\n2. C',
    'Answers: 1-B, 2-C',
    'Answers:\n1. b) Dog\n2. c) Cow',
    'Lösungen\n1B 2C',
    'ANSWERS\nRound 1: 1. Dog 2. Cow',
    'Mark scheme\n1\tb) Dog\t1\n2\tc) Cow\t1\n\nLet me know if you want more!',
    '## Answers\n\n1. **Dog**\n2. **Cow**',
    '## Key\n\n| Q | Answer |\n|---|---|\n| 1 | B |\n| 2 | C |',
    'Solutions\nQ1: B\nQ2: C',
    '1. Answer: B\n2. Answer: C',
  ])('may have the key %j', async (key) => {
    const { questions, warnings } = await read(`${written('{N}. {Q}', '\n{A}) {T}')}\n\n${key}`);
    expect({ questions, warnings }).toEqual({ questions: ANIMALS, warnings: [] });
  });

  it('may have its choices in columns, or in another alphabet', async () => {
    const { questions } = await read('1. One?\na) p\tc) r\nb) q\td) s\nAnswer: c\n2. Два?\nа) да\nб) нет\nОтвет: б');
    expect(questions).toMatchObject([{ choices: ['p', 'q', 'r', 's'], answer: 'r' }, { answer: 'нет' }]);
  });

  it('keeps initials, stars and tags that are part of a choice', async () => {
    const choices = ['Lyndon B. Johnson', '*p', '<b>x</b>', 'Robert E. Lee'];
    const file = `A. Lincoln was\nwho?\n${choices.map((text, at) => `${'ABCD'[at]}. ${text}`).join('\n')}\nANSWER: D`;
    expect((await read(file)).questions).toEqual([{ text: 'A. Lincoln was who?', answer: 'Robert E. Lee', choices }]);
  });

  it('reads loosely typed questions, and keeps tags as text', async () => {
    const text =
      '1. Bold\ntag?\na) <b>x</b>\nb)<i>x</i> or\nnone\nAnswer: a\nFeedback: b\n2. Sky?\n\nA. Red\n\nB. Blue\n\nANSWER: B. Blue';
    expect(await read(text)).toMatchObject({
      questions: [
        { text: 'Bold tag?', answer: '<b>x</b>', choices: ['<b>x</b>', '<i>x</i> or none'], note: 'b' },
        { text: 'Sky?', answer: 'Blue', choices: ['Red', 'Blue'] },
      ],
      warnings: [],
    });
  });

  it('keeps numbered statements in the question', async () => {
    const { questions } = await read(
      'Q1. Consider:\n1. Ice floats\n2. Iron floats\nWhich is true?\na) 1\nb) 2\nAns: a',
    );
    expect(questions).toEqual([
      { text: 'Consider:\n1. Ice floats\n2. Iron floats Which is true?', answer: '1', choices: ['1', '2'] },
    ]);
  });

  it('takes a number for a choice’s text before its place, and counts from 0 if the key does', async () => {
    const answers = async (file) => (await read(file)).questions.map(({ answer }) => answer);
    expect(await answers('Q: 1 + 1?\n- 2\n- 3\n- 1\nAnswer: 2')).toEqual(['2']);
    expect(await answers('Q: One?\n- x\n- y\nAnswer: 0\nQ: Two?\n- x\n- y\nAnswer: 1')).toEqual(['x', 'y']);
  });

  it('may have numbered boxes, each with a remark', async () => {
    const { questions } = await read('## Which one barks?\n1. [ ] Cat\n   > It mews\n1. [x] Dog\n   > Yes\n1. [ ] Hen');
    expect(questions).toMatchObject([ANIMALS[0]]);
  });

  it('takes its answer from the key, and not from the line that is left for the pupil', async () => {
    const file = `${written('{N}. {Q}', '\n{A}) {T}', '\nAnswer: ______')}\n\nKey\n1. B\n2. C`;
    expect((await read(file)).questions).toEqual(ANIMALS);
  });

  it('may be one of a thousand', async () => {
    const { questions } = await read(`${written('Q: {Q}', '\n{A}) {T}<*>')}\n`.repeat(500));
    expect(questions).toEqual(Array(500).fill(ANIMALS).flat());
  });

  it('may have several right', async () => {
    const { questions } = await read('1. Select all birds\n- [x] Owl\n- [ ] Bee\n- [x] Hen');
    expect(questions).toMatchObject([{ kind: 'several', answers: ['Owl', 'Hen'] }]);
  });
});

describe('a question with a typed answer', () => {
  it.each([
    ['{N}. {Q} {T}', '\n'],
    ['{Q} {T}', '\n'],
    ['{N}. {Q} (Answer: {T})', '\n'],
    ['{N}. {Q} - **{T}**', '\n'],
    ['- {Q} ({T})', '\n'],
    ['{Q}\n{T}', '\n'],
    ['{N}. {Q}\n\n{T}', '\n\n'],
    ['{N}. {Q}\n   - {T}', '\n'],
    ['{N}. {Q}\nAnswer:\n{T}', '\n\n'],
    ['<details><summary>{Q}</summary>\n{T}\n</details>', '\n\n'],
  ])('may be written %j', async (layout, between) => {
    const items = TYPED.map(({ text, answer }, at) =>
      layout
        .replace('{N}', at + 1)
        .replace('{Q}', text)
        .replace('{T}', answer),
    );
    expect((await read(items.join(between))).questions).toEqual(TYPED);
  });

  it.each([
    'Answers:\n1. Dog\n2. Cow',
    '1. Dog\n2. Cow',
    'Answers: 1. Dog   2. Cow',
    'A1: Dog\nA2: Cow',
    '## Answers\n- Dog\n- Cow',
  ])('may have the key %j', async (key) => {
    expect((await read(`1. Which one barks?\n2. Which one moos?\n\n${key}`)).questions).toEqual(TYPED);
  });

  it.each([
    ['False – it reflects light.', { answer: 'False', choices: ['True', 'False'], note: 'it reflects light.' }],
    ['The Milky Way 🌌', { answer: 'The Milky Way' }],
    ['Tutankhamun (accept "Tut")', { answer: 'Tutankhamun', accept: ['Tut'] }],
    ['F', { answer: 'F' }],
  ])('has only its answer from %j', async (answer, expected) => {
    expect((await read(`Q: What?\nAnswer: ${answer}`)).questions).toEqual([{ text: 'What?', ...expected }]);
  });

  it.each([
    ['1. The **heart** pumps.\n2. We **eat**.', 'The _____ pumps.', 'heart'],
    ['1. Ice is hot. True / **False**\n2. Owls fly. **True** / False', 'Ice is hot.', 'False'],
    [
      '- **$100** – It barks.\n  *What is a dog?*\n- **$200 (Daily Double!)** – It moos. (What is a cow?)',
      'It barks.',
      'What is a dog?',
    ],
    ['1. One?\n2. Two?\n\nTie-breaker: Three?\n\n✅ Answers\n1. x\n2. y\nTie-breaker: 96', 'One?', 'x'],
    ['### Question 1 – $100 🔒\nOne?\n**Final answer: x**', 'One?', 'x'],
  ])('is found in %j', async (file, text, answer) => {
    const { questions, warnings } = await read(file);
    expect(questions[0]).toMatchObject({ text, answer });
    expect(warnings.join()).not.toMatch(/Skipped/);
  });

  it('has the key of its own round', async () => {
    const rounds = ['Round 1\n1. One?\n2. Two?', 'Round 2\n1. Three?\n2. Four?'];
    const keys = ['1. p\n2. q', '2. s'];
    const atEnd = await read(`${rounds.join('\n\n')}\n\nAnswers\nRound 1\n${keys[0]}\nRound 2\n1. r\n${keys[1]}`);
    expect(atEnd.questions.map(({ category, answer }) => `${category} ${answer}`)).toEqual([
      'Round 1 p',
      'Round 1 q',
      'Round 2 r',
      'Round 2 s',
    ]);
    const between = await read(
      rounds.map((round, at) => `${round}\n\nRound ${at + 1} answers\n${keys[at]}`).join('\n\n'),
    );
    expect(between.questions.map(({ text, answer }) => text + answer)).toEqual(['One?p', 'Two?q', 'Four?s']);
    expect(between.warnings).toEqual(['10 Skipped: "Three?" has no answer.']);
  });
});

describe('what is around the questions', () => {
  it('becomes the title, the categories and the notes, but for a chatbot’s chat', async () => {
    const reply = [
      'Sure! Would you like a quiz?',
      '# Farm quiz',
      '## 🐕 Pets',
      '1. Which one barks?\n   **Answer:** **Dog** – it guards the yard\n   Also accept: hound; puppy\n   Difficulty: 2',
      '## Cattle',
      '2. Which one moos?\n   A) Owl\n   B) Cow\n\n   **Answer: B) Cow** - Calves do too.\n\n   *Explanation:* It is loud.',
      'Would you like more questions?',
    ];
    expect(await read(reply.join('\n\n'))).toMatchObject({
      title: 'Farm quiz',
      warnings: [],
      questions: [
        { category: 'Pets', answer: 'Dog', note: 'it guards the yard', accept: ['hound', 'puppy'], difficulty: 2 },
        { category: 'Cattle', answer: 'Cow', note: 'Calves do too.\nIt is loud.' },
      ],
    });
  });

  it('may have run together on one line, under headings that count', async () => {
    const part = (week) =>
      `## Week ${week}\n1. Which one barks? Answer: Dog Also accept: hound Difficulty: 1 Explanation: Loud`;
    const question = { ...TYPED[0], accept: ['hound'], difficulty: 1, note: 'Loud' };
    expect((await read(`${part(1)}\n${part(2)}`)).questions).toEqual(
      [1, 2].map((week) => ({ ...question, category: `Week ${week}` })),
    );
  });

  it('may be a board', async () => {
    const { questions } = await read(
      '## Pets\n- **$100:** It barks\n  - Answer: Dog\n- **$200:** It purrs\n  - Answer: Cat',
    );
    expect(questions).toEqual([
      { text: 'It barks', answer: 'Dog', category: 'Pets', value: 100, round: 1 },
      { text: 'It purrs', answer: 'Cat', category: 'Pets', value: 200, round: 1 },
    ]);
  });

  it('may be the fence that a chatbot puts round its reply', async () => {
    const quiz = written('{N}. {Q}', '\n{A}) {T}', '\nAnswer: {A}');
    expect((await read(`Here it is:\n\n\`\`\`text\n${quiz}\n\`\`\`\n\nEnjoy!`)).questions).toEqual(ANIMALS);
  });

  it('may be that fence round JSON', async () => {
    const json = JSON.stringify(TYPED.map(({ text, answer }) => ({ question: text, answer })));
    expect((await read(`Here:\n\`\`\`json\n${json}\n\`\`\``)).questions).toEqual(TYPED);
  });

  it('may be the pupils’ copy', async () => {
    const copies = `${written('{N}. {Q}', '\n{A}) {T}')}\n\nAnswer key\n\n${written('{N}. {Q}', '\n<*>{A}) {T}')}`;
    expect(await read(copies)).toMatchObject({ questions: ANIMALS, warnings: [] });
  });
});

it('keeps the maths, blanks, code and tags of a Markdown question', async () => {
  const texts = [
    'Is \\(a_1 * b_2\\) or $x_1 + y_1$ equal to 2*3*4?',
    'The ____ is ____ what?',
    'What is <p> or List<String>?',
  ];
  const file = [...texts, 'Prints?\n```py\nif a:\n    print(__x__)\n```'].map(
    (text, at) => `**${at + 1}.** ${text}\nAnswer: \`**y**\``,
  );
  const { questions } = await read(file.join('\n\n'));
  expect(questions.map(({ text }) => text)).toEqual([...texts, 'Prints?\nif a:\n    print(__x__)']);
  expect(questions[0].answer).toBe('**y**');
});
