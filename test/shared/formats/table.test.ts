import { describe, expect, it } from 'vitest';
import { finish } from '../../../shared/formats/packs/finish.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { readSheets } from '../../../shared/formats/tables/read.ts';

const read = (lines: string[], options = {}) => importPack(new TextEncoder().encode(lines.join('\n')), options);
const pairs = ({ pack }) => pack.questions.map(({ text, answer }) => `${text} ${answer}`);
const answers = ({ pack }) => pack.questions.map(({ answer }) => answer);
const lines = ({ warnings }) => warnings.flatMap(({ line }) => line ?? []);
const said = ({ warnings }) => warnings.map(({ message }) => message).join('\n');
const sheet = (name: string, rows: string[]) => ({
  name,
  rows: rows.map((row, place) => ({ line: place + 1, cells: row.split('|') })),
});
const book = (sheets, options = {}) => finish(readSheets(sheets, options), options);

describe('headings', () => {
  it.each([
    'Question,Answer,Category',
    'q;a;cat',
    'Pregunta\tRespuesta correcta\tCategoría',
    'Énoncé|Bonne réponse|Thème',
    'FRAGE;Lösung;Kategorie',
    'questionText~correct_answer~topic',
    'Clue (keep it short),Response,Subject',
  ])('knows %s', async (header) => {
    const [separator] = /[,;\t|~]/.exec(header) ?? [];
    const { pack, warnings } = await read([header, ['Who barks?', 'Dog', 'Pets'].join(separator)]);
    expect(pack.questions).toEqual([{ text: 'Who barks?', answer: 'Dog', category: 'Pets' }]);
    expect(warnings).toEqual([]);
  });

  it('passes over a title, help, numbered rows and a repeated header', async () => {
    const header = 'No.,Answer,Question';
    const found = await read([
      'Pets quiz,,',
      '',
      header,
      ',,Type your question here',
      '1,Dog,Who barks?',
      '2,,',
      header,
      '3,Cat,Who purrs?',
    ]);
    expect(pairs(found)).toEqual(['Who barks? Dog', 'Who purrs? Cat']);
    expect(found).toMatchObject({ pack: { title: 'Pets quiz' }, warnings: [], table: { header: 3 } });
    expect(found.table?.columns[1]).toEqual({ heading: 'Answer', role: 'answer', samples: ['Dog', 'Cat'] });
  });

  it('reads Markdown, a separator hint, and lines that were saved as one cell', async () => {
    for (const rows of [
      ['| Question | Answer | Topic |', '|---|---|---|', '| Who barks? | Dog | Pets |'],
      ['sep=;', 'Question;Answer;Topic', 'Who barks?;Dog;Pets'],
    ]) {
      expect(pairs(await read(rows))).toEqual(['Who barks? Dog']);
    }
    expect(pairs(book([sheet('', ['Question;Answer', 'Who barks?;Dog'])]))).toEqual(['Who barks? Dog']);
  });

  it('says which unusual headings it guessed at, and which it did not use', async () => {
    const guessed = await read(['Topic,Question,Capital', 'Asia,Of Japan?,Tokyo', 'Africa,Of Kenya?,Nairobi']);
    expect(answers(guessed)).toEqual(['Tokyo', 'Nairobi']);
    expect(said(guessed)).toContain('column 3 as the answer');
    expect(said(await read(['Question,Answer,Mood', 'Who barks?,Dog,Glad']))).toContain('not used: "Mood"');
  });

  it('refuses a table without answers', async () => {
    await expect(read(['Category,Question,Points', 'Pets,Who barks?,100'])).rejects.toThrow(
      'No column holds the answers',
    );
    await expect(read(['Question,A,B,C', 'Who barks?,Cat,Dog,Hen'])).rejects.toThrow('no choice is marked as right');
  });

  it('takes the columns, header and separator that a person chose', async () => {
    const rows = ['Question/Answer/x', 'Dog/Who barks?/Pets'];
    const found = await read(rows, { separator: '/', columns: ['answer', 'text', 'category'] });
    expect(found.pack.questions).toEqual([{ text: 'Who barks?', answer: 'Dog', category: 'Pets' }]);
    expect(found.warnings).toEqual([]);
    expect(pairs(await read(rows, { separator: '/', header: 0, columns: ['text', 'answer'] }))).toHaveLength(2);
  });
});

describe('the right choice', () => {
  const HEADER = 'Question,Option A,Option B,Option C,Correct';

  it.each(['B', 'b)', '(b)', '2', '2.0', 'Option B', 'optionB', 'Dog', 'dog', 'B. Dog'])('may be %s', async (key) => {
    const { pack } = await read([HEADER, `Who barks?,A. Cat,(b) Dog,C) Hen,${key}`]);
    expect(pack.questions).toEqual([{ text: 'Who barks?', answer: 'Dog', choices: ['Cat', 'Dog', 'Hen'] }]);
  });

  it.each([
    ['Question,B,A,C,Answer', 'Who barks?,Dog,Cat,Hen,B'],
    ['Frage,Antwort 1,Antwort 2,Antwort 3,Richtig', 'Who barks?,Cat,Dog,Hen,2'],
    ['Question,Choices,Answer', 'Who barks?,Cat|Dog|Hen,Dog'],
    ['question,answers,correct', 'Who barks?,"Cat,Dog,Hen",2'],
    ['question,options,answer', `Who barks?,"['Cat', 'Dog', 'Hen']",B`],
    ['Question,Options,,,Answer', 'Who barks?,Cat,Dog,Hen,B'],
    ['Question,Red,Blue,Green,Answer', 'Who barks?,Cat,Dog,Hen,B'],
    ['Question,A,B,C', 'Who barks?,Cat,*Dog,Hen'],
  ])('is found under %s', async (...rows) => {
    expect((await read(rows)).pack.questions).toEqual([
      { text: 'Who barks?', answer: 'Dog', choices: ['Cat', 'Dog', 'Hen'] },
    ]);
  });

  it.each([
    ['Question,Correct answer,Incorrect answer 1,Incorrect answer 2', 'Who barks?,Dog,Cat,Hen'],
    ['Question,Answer 1 (correct),Answer 2,Answer 3', 'Who barks?,Dog,Cat,Hen'],
    ['question,optionA,optionB,answer', 'Who barks?,Cat,Hen,Dog'],
    ['Question,Answer,Wrong answers', 'Who barks?,Dog,Cat; Hen'],
  ])('has a column of its own under %s', async (...rows) => {
    expect((await read(rows)).pack.questions).toEqual([{ text: 'Who barks?', answer: 'Dog', decoys: ['Cat', 'Hen'] }]);
  });

  it('is read the same way in every row', async () => {
    expect(answers(await read([HEADER, '1+1?,2,3,4,1', 'Who barks?,Cat,Dog,Hen,2', '1+2?,2,3,4,2']))).toEqual([
      '2',
      'Dog',
      '3',
    ]);
    expect(answers(await read([HEADER, '1+1?,2,3,4,2', 'Who barks?,Cat,Dog,Hen,Dog']))).toEqual(['2', 'Dog']);
    expect(answers(await read([HEADER, 'First letter?,C,A,B,B', 'Who barks?,Cat,Dog,Hen,B']))).toEqual(['A', 'Dog']);
  });

  it('warns when it counts from 0, or could be read two ways', async () => {
    const found = await read([HEADER, 'Who purrs?,Cat,Dog,Hen,0', 'Who barks?,Cat,Dog,Hen,1']);
    expect(answers(found)).toEqual(['Cat', 'Dog']);
    expect(said(found)).toContain('counting from 0');
    expect(said(await read([HEADER, '1+1?,2,3,4,2']))).toContain('could be its number');
  });

  it('is not a number among sums whose answers have their own column', async () => {
    expect(answers(await read([HEADER, '2+2?,3,5,6,4', '1+1?,1,3,4,2', '1+0?,2,3,4,1']))).toEqual(['4', '2', '1']);
  });

  it('keeps an initial that only looks like a label', async () => {
    expect(answers(await read([HEADER, 'Who?,A. Lincoln,G. Washington,J. Adams,A']))).toEqual(['A. Lincoln']);
  });

  it('reads a Quizizz sheet by the kind of each question', async () => {
    const found = await read([
      'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds',
      'Text of the question (required),Type,Text for option 1,,,,',
      'Which are pets?,Checkbox,Cat,Shark,Dog,"1,3",20',
      'A young dog is a ___,Fill-in-the-Blank,puppy,pup,,,20',
      'Your favourite?,Poll,Cat,Dog,,,20',
      ',Multiple Choice,,,,,20',
    ]);
    expect(found.format).toBe('Quizizz spreadsheet');
    expect(found.pack.questions).toMatchObject([
      { kind: 'several', answers: ['Cat', 'Dog'], choices: ['Cat', 'Shark', 'Dog'] },
      { answer: 'puppy', accept: ['pup'] },
    ]);
    expect(lines(found)).toEqual([5]);
    expect(said(found)).toContain('"Poll"');
  });
});

describe('without headings', () => {
  it.each([
    ['Who barks?,Cat,Dog,Hen,Cow,B', 'Who moos?,Cat,Dog,Hen,Cow,D'],
    ['1;Who barks?;Cat;Dog;Hen;Cow;2', '2;Who moos?;Cat;Dog;Hen;Cow;4'],
    ['Who barks?\tDog\tCat\tDog\tHen\tCow', 'Who moos?\tCow\tCat\tDog\tHen\tCow'],
    ['Pets,Who barks?,Cat,Dog,Hen,Cow,B,easy', 'Farm,Who moos?,Cat,Dog,Hen,Cow,D,hard'],
    ['Who barks?#Cat#Dog#Hen#Cow#b', 'Who moos?#Cat#Dog#Hen#Cow#d'],
    ['Who barks?,Dog,Cat,Hen,Cow', 'Who moos?,Cow,Cat,Dog,Hen'],
    ['Pets;100;Who barks?;Dog', 'Pets;200;Who moos?;Cow'],
    ['100,Pets,Who barks?,Dog', '200,Pets,Who moos?,Cow'],
    ['Pets,Who barks?,Dog,$100', 'Pets,Who moos?,Cow,$200'],
    ['Kategoria,Hodnota,Otázka,Odpověď', 'Pets,100,Who barks?,Dog', 'Pets,200,Who moos?,Cow'],
  ])('guesses at %s, and says so', async (...rows) => {
    const found = await read(rows);
    expect(pairs(found)).toEqual(['Who barks? Dog', 'Who moos? Cow']);
    expect(said(found)).toContain('guessed');
  });

  it('takes neither a total nor the first of lettered choices for an answer', async () => {
    const rows = ['Who barks?;A. Cat;B. Dog;C. Hen', 'Who moos?;A. Cow;B. Dog;C. Hen'];
    expect(answers(await read([`${rows[0]};2`, `${rows[1]};1`, 'Total;;;;12']))).toEqual(['Dog', 'Cow']);
    await expect(read(rows)).rejects.toThrow('no choice is marked as right');
  });

  it('tells a category from an answer by its repeating', async () => {
    const found = await read(['2+3?,Sums,5', '2+4?,Sums,6', 'Who barks?,Pets,Dog', 'Who purrs?,Pets,Cat']);
    expect(answers(found)).toEqual(['5', '6', 'Dog', 'Cat']);
  });
});

describe('a bad row', () => {
  it.each([
    'Pets,"Who hisses?,Snake',
    'Pets, "Who hisses?,Snake',
    'Pets,Who hisses, softly?,Snake',
    'Pets,Who hisses?,',
    'Pets,,Snake',
    'Pets,Who hisses?,#NAME?',
  ])('costs only itself: %s', async (bad) => {
    const found = await read([
      'Topic,Question,Answer',
      'Pets,"Who\nbarks?",Dog',
      bad,
      'Pets,How long?,12"',
      'Pets,"Who, pray?",Cat',
    ]);
    expect(answers(found)).toEqual(['Dog', '12"', 'Cat']);
    expect(lines(found)).toEqual([4]);
  });

  it.each([
    [' "Who, ""pray""?" ', 'Who, "pray"?'],
    [' "Roses are red,\nand violets?"', 'Roses are red,\nand violets?'],
    [' """To be"" is\nby whom?"', '"To be" is\nby whom?'],
    ['"Emma" is by whom?', '"Emma" is by whom?'],
    ['"To be, or not" is by whom?', '"To be, or not" is by whom?'],
    ['"Who wrote "Emma", the novel?"', 'Who wrote "Emma", the novel?'],
    ['"Who wrote \\"Emma\\", the novel?"', 'Who wrote "Emma", the novel?'],
  ])('is not one whose quotes can be understood: %s', async (cell, text) => {
    expect(pairs(await read(['Topic,Question,Answer', `Books,${cell},Anon`]))).toEqual([`${text} Anon`]);
  });

  it('is not one with a line break late in a long file with a space after each comma', async () => {
    const rows = Array.from({ length: 800 }, (_, n) => `"What comes after the number ${n}?", "${n + 1}"`);
    const found = await read(['Question, Answer', ...rows, '"Roses are red,', 'violets are?", "Blue"']);
    expect([pairs(found).at(-1), lines(found)]).toEqual(['Roses are red,\nviolets are? Blue', []]);
  });

  it('is not one with a line break in a cell, in a file with a space after each comma', async () => {
    const found = await read([
      'Question, Answer',
      '"Roses are red,',
      'violets are?", "Blue"',
      'Two hues?, "Red',
      'Tan"',
    ]);
    expect([pairs(found), lines(found)]).toEqual([['Roses are red,\nviolets are? Blue', 'Two hues? Red\nTan'], []]);
  });
});

describe('Jeopardy', () => {
  it('reads rounds and values as archives write them', async () => {
    const { pack } = await read([
      'Show Number, Air Date, Round, Category, Value, Question, Answer',
      '1,2004-01-01,Jeopardy!,PETS,"$1,000","The <i>\\""best friend\\""</i>",dog',
      '1,2004-01-01,Double Jeopardy!,PETS,$400.00,It purrs,cat',
      '1,2004-01-01,Final Jeopardy!,FARM,None,It moos,cow',
    ]);
    expect(pack.questions).toEqual([
      { round: 1, category: 'PETS', value: 1000, text: 'The "best friend"', answer: 'dog' },
      { round: 2, category: 'PETS', value: 400, text: 'It purrs', answer: 'cat' },
      { round: 'final', category: 'FARM', text: 'It moos', answer: 'cow' },
    ]);
  });

  it('notices a clue that is called the answer, but not a long answer to a question', async () => {
    const found = await read([
      'round\tclue_value\tcategory\tanswer\tquestion',
      '1\t100\tPETS\tIt barks at the postman\ta dog',
    ]);
    expect(pairs(found)).toEqual(['It barks at the postman a dog']);
    expect(said(found)).toContain('"answer" was taken as the question');
    const plain = await read(['Category,Points,Question,Answer', 'Sky,100,Why blue?,Short waves scatter the most']);
    expect(answers(plain)).toEqual(['Short waves scatter the most']);
  });

  it('makes a board of rising values, with each category written once', async () => {
    const { pack } = await read([
      'cat,value,q,a',
      'Pets,100,Barks,Dog',
      ',200,Purrs,Cat',
      'Farm,100,Moos,Cow',
      ',200,Clucks,Hen',
    ]);
    expect(pack.questions.map(({ category, round }) => `${category}${round}`)).toEqual([
      'Pets1',
      'Pets1',
      'Farm1',
      'Farm1',
    ]);
  });

  const TOP = ',Pets,Farm';
  it.each([
    ['below', [TOP, '$100,It barks,It moos', ',Dog,Cow', '$200,It purrs,It clucks', ',Cat,Hen']],
    ['same cell', [TOP, '100,It barks | Dog,It moos | Cow', '200,It purrs | Cat,It clucks | Hen']],
    ['same cell', [TOP, '100,"It barks\nDog","It moos\nCow"', '200,"It purrs\nCat","It clucks\nHen"']],
    ['right', ['Value,Pets,Answer,Farm,Answer', '100,It barks,Dog,It moos,Cow', '200,It purrs,Cat,It clucks,Hen']],
    ['second grid', [TOP, '100,It barks,It moos', '200,It purrs,It clucks', '', TOP, '100,Dog,Cow', '200,Cat,Hen']],
  ])('reads a grid with its answers: %s', async (where, rows) => {
    const found = await read(rows);
    expect(pairs(found)).toEqual(['It barks Dog', 'It moos Cow', 'It purrs Cat', 'It clucks Hen']);
    expect(found.pack.questions[3]).toMatchObject({ category: 'Farm', value: 200, round: 1 });
    expect(said(found)).toContain(where);
  });

  it('reads a second round below the first', async () => {
    const first = [TOP, '100,It barks|Dog,It moos|Cow', '200,It purrs|Cat,It clucks|Hen'];
    const { pack } = await read([
      ...first,
      '',
      ',Sea,Sky',
      '200,It sings|Whale,It hoots|Owl',
      '400,It pinches|Crab,It caws|Crow',
    ]);
    expect(pack.questions.at(-1)).toMatchObject({ answer: 'Crow', category: 'Sky', round: 2, value: 400 });
  });

  it('refuses a grid of clues alone', async () => {
    const clues = (n: number) => ['pet', 'crop', 'fish'].map((kind) => `Which ${kind} is number ${n}?`).join();
    await expect(read(['Pets,Farm,Sea', clues(1), clues(2), clues(3), clues(4)])).rejects.toThrow(
      'clues but no answers',
    );
  });
});

describe('a workbook', () => {
  const sheets = [
    sheet('Scores', ['Ann|12', 'Bob|9']),
    sheet('Pets', ['Question|Answer', 'Who barks?|Dog', 'Who hisses?']),
    sheet('Farm', ['Question|Answer', 'Who moos?|Cow']),
  ];

  it('joins its sheets of questions, and names the others', () => {
    const found = book(sheets);
    expect(found.pack.questions).toMatchObject([{ category: 'Pets' }, { category: 'Farm' }]);
    expect(said(found)).toMatch(/"Scores" was left out.*Sheet "Pets": Skipped/s);
  });

  it('applies a correction to each sheet with the same headings', () => {
    expect(answers(book(sheets, { columns: ['answer', 'text'], header: 1 }))).toEqual(['Who barks?', 'Who moos?']);
  });

  it("finds a grid's answers on another sheet", () => {
    const clues = sheet('Clues', ['|Pets|Farm', '100|It barks|It moos', '200|It purrs|It clucks']);
    const key = sheet('Key', ['|Pets|Farm', '100|Dog|Cow', '200|Cat|Hen']);
    expect(answers(book([clues, key]))).toEqual(['Dog', 'Cow', 'Cat', 'Hen']);
  });
});
