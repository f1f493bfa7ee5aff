import { describe, expect, it } from 'vitest';
import { importPack } from '../../../shared/formats/packs/import.ts';

const read = (...lines: string[]) => importPack(new TextEncoder().encode(lines.join('\n')));
const pairs = ({ pack }) => pack.questions.map(({ text, answer }) => `${text} ${answer}`);
const said = ({ warnings }) => warnings.map(({ line, message }) => `${line ?? ''} ${message}`).join('\n');
const ANIMALS = ['Who barks? Dog', 'Who moos? Cow'];

describe('choices', () => {
  it.each([
    ['Cat,Dog,Hen,Owl,Who barks?,B', 'Ant,Bee,Elk,Cow,Who moos?,D'],
    ['Cat,Dog,Hen,Owl,Who barks?,Dog', 'Ant,Bee,Elk,Cow,Who moos?,Cow'],
    ['B,Cat,Dog,Hen,Owl,Who barks?', 'D,Ant,Bee,Elk,Cow,Who moos?'],
    ['Cat,Dog,Hen,Owl,2,Who barks?', 'Ant,Bee,Elk,Cow,4,Who moos?'],
    ['Pets,Cat,Dog,Hen,Owl,Who barks?,B', 'Farm,Ant,Bee,Elk,Cow,Who moos?,D'],
  ])('may come before the question: %s', async (...lines) => {
    const result = await read(...lines);
    expect(pairs(result)).toEqual(ANIMALS);
    expect(result.pack.questions[0]?.choices).toEqual(['Cat', 'Dog', 'Hen', 'Owl']);
    expect(said(result)).toContain('counted from the left');
  });

  it('may come before a question that has no question mark', async () => {
    const result = await read('Cat,Dog,Hen,Owl,This one barks,B', 'Ant,Bee,Elk,Cow,This one moos,D');
    expect(pairs(result)).toEqual(['This one barks Dog', 'This one moos Cow']);
  });

  it('count from 0 when their headings do', async () => {
    const result = await read(
      'Question,Option0,Option1,Option2,Correct',
      'Who barks?,Cat,Dog,Hen,1',
      'Who moos?,Ant,Bee,Cow,2',
    );
    expect(pairs(result)).toEqual(ANIMALS);
  });

  it('may be a list beside a key whose heading has no space, among open questions', async () => {
    const result = await read(
      'Typ;Frage;Antworten;RichtigeAntwort',
      'Auswahl;Wer bellt?;Katze|Hund|Huhn;2',
      'Auswahl;Wer muht?;Esel|Gans|Kuh;3',
      'offen;Wie viele Beine hat ein Huhn?;;2',
    );
    expect(result.pack.questions.map(({ answer }) => answer)).toEqual(['Hund', 'Kuh', '2']);
  });
});

describe('labelled lines', () => {
  it.each([
    'Q: Who barks?\nA: Dog\n\nQ: Who moos?\nA: Cow',
    'Q1. Who barks?\nA1. Dog\nQ2. Who moos?\nA2. Cow',
    '1. Who barks?\nAnswer: Dog\n2. Who moos?\nAnswer: Cow',
    'Who barks?\nAnswer: Dog\nWho moos?\nAnswer: Cow',
    'Q: Who barks? A: Dog\nQ: Who moos? A: Cow',
    'Frage: Who barks?\nAntwort: Dog\nF: Who moos?\nA: Cow',
    '**Pregunta 1:** Who barks?\n\n**Respuesta:** Dog\n\nP: Who moos?\nR : Cow',
    'Q: Who barks?\nA: Cat\nB: Dog\nAnswer: B\n\nQ: Who moos?\nA: Hen\nB: Cow\nAnswer: B',
  ])('reads %j', async (text) => {
    expect(pairs(await read(text))).toEqual(ANIMALS);
  });

  it('keeps categories and notes, and names a question without an answer', async () => {
    const result = await read(
      'Topic: Farm',
      'Q: Who barks?',
      'A: Dog',
      'Note: Loudly',
      'Q: Who sings?',
      'Q: Who moos?',
      'A: Cow',
    );
    expect(pairs(result)).toEqual(ANIMALS);
    expect(result.pack.questions[0]).toMatchObject({ category: 'Farm', note: 'Loudly' });
    expect(said(result)).toMatch(/^5 Skipped/);
  });

  it('does not take an initial for a choice', async () => {
    expect(pairs(await read('Q: Who followed Kennedy?', 'A: Lyndon B. Johnson'))).toEqual([
      'Who followed Kennedy? Lyndon B. Johnson',
    ]);
  });

  it('does not take choice A for the answer', async () => {
    await expect(read('Q: Who barks?', 'A: Cat', 'B: Dog', 'Q: Who moos?', 'A: Hen', 'B: Cow')).rejects.toThrow();
  });
});

describe('rows that are not questions', () => {
  it.each([
    'Who barks?\tDog\nWho moos?\tCow\nTotal\t2',
    'Question,Answer\nWho barks?,Dog\nWho moos?,Cow\nGrand total:,2 questions',
    'Frage;Antwort;Punkte\nWho barks?;Dog;1\nWho moos?;Cow;2\nSumme;2;3',
  ])('skips the total in %j', async (text) => {
    const result = await read(text);
    expect(pairs(result)).toEqual(ANIMALS);
    expect(said(result)).toMatch(/\d Skipped: it is a total/);
  });

  it('keeps the word "total" as a card', async () => {
    expect((await read('everything\ttodo', 'total\tsuma')).pack.questions).toHaveLength(2);
  });

  it('skips unfamiliar headings that are unlike the cards', async () => {
    const result = await read('Creature\tLegs', 'Spider\t8', 'Beetle\t6', 'Horse\t4');
    expect(pairs(result)).toEqual(['Spider 8', 'Beetle 6', 'Horse 4']);
    expect(said(result)).toContain('1 Skipped: it is a heading');
  });

  it('names a first card that could be headings', async () => {
    const result = await read('Creature\tYoung', 'Horse\tFoal', 'Sheep\tLamb');
    expect(result.pack.questions).toHaveLength(3);
    expect(said(result)).toContain('If "Creature / Young" is a heading');
  });

  it('refuses a board that has clues but no answers', async () => {
    const row = (word: string) =>
      `This ${word} river runs through Cairo.,Which ${word} planet has the rings?,This ${word} bird cannot fly.,This ${word} metal is a liquid.`;
    await expect(read('RIVERS,SPACE,BIRDS,METALS', row('old'), row('big'), row('odd'))).rejects.toThrow(/answers/);
  });
});

describe('partial credit', () => {
  it.each([
    'Who barks? {=Dog =%50%Seal}',
    'Who barks? {=Dog ~%50%Seal ~Cat}',
    '<quiz><question type="shortanswer"><questiontext><text>Who barks?</text></questiontext><answer fraction="100"><text>Dog</text></answer><answer fraction="50"><text>Seal</text></answer></question></quiz>',
  ])('is named in %s', async (text) => {
    const result = await read(text);
    expect(pairs(result)).toEqual(['Who barks? Dog']);
    expect(said(result)).toContain('"Seal" will count as wrong');
  });
});

describe('JSON', () => {
  it('asks the title when the text is only an instruction', async () => {
    const result = await read(JSON.stringify([{ title: 'Who barks?', text: 'Take your time.', answer: 'Dog' }]));
    expect(pairs(result)).toEqual(['Who barks? Dog']);
  });

  it("reads an archive's quoted clues and short names for rounds", async () => {
    const clues = [
      { question: "'It barks'", answer: 'Dog', round: 'J!', difficulty: 'fácil' },
      { question: "'It moos'", answer: 'Cow', round: 'DJ!' },
    ];
    expect((await read(JSON.stringify(clues))).pack.questions).toEqual([
      { text: 'It barks', answer: 'Dog', round: 1, difficulty: 1 },
      { text: 'It moos', answer: 'Cow', round: 2 },
    ]);
  });
});
