import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { importRoster } from '../../../shared/formats/rosters/import.ts';

const read = (text) => importRoster(new TextEncoder().encode(text));
const NAMES = ['Ada Lovelace', 'Alan Turing', 'Émilie du Châtelet'];
const PARTS = NAMES.map((name) => /(\S+) (.+)/.exec(name).slice(1));
const lines = (write) => PARTS.map(([first, last], index) => write(first, last, index + 1)).join('\n');
const plain = NAMES.join('\n');

async function workbook(sheets) {
  const written = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }));
  return importRoster(await writeXlsxFile(written).toBuffer());
}

const LISTS = {
  'one name a line': `\n${NAMES.join(' \r\n\r\n')}\n`,
  'numbered lines': lines((first, last, n) => `${n}. ${first} ${last}`),
  'numbers with no space': lines((first, last, n) => `${n})${first} ${last}`),
  'lettered lines': lines((first, last, n) => `${'abc'[n - 1]}) ${first} ${last}`),
  bullets: lines((first, last, n) => `${'•-*'[n - 1]} ${first} ${last}`),
  "Word's bullets": lines((first, last) => `o\t${first} ${last}`),
  'a comma after each': lines((first, last) => `${first} ${last},`),
  'Surname, Forename': lines((first, last) => `${last}, ${first}`),
  'the same, numbered and headed': `Name\n${lines((first, last, n) => `${n}. ${last}, ${first}`)}`,
  'the same, quoted': lines((first, last) => `"${last}, ${first}"`),
  'the same, with no quotes in a table': `Name,Age\n${lines((first, last) => `${last}, ${first},12`)}`,
  'a form after each': lines((first, last) => `${first} ${last}, 7B`),
  'a date after each': lines(
    (first, last, n) => `${first} ${last} ${['May 3, 2012', 'DOB 1.2.12', '3rd May 2012'][n - 1]}`,
  ),
  'one line': NAMES.join(', '),
  'one line with no spaces': NAMES.join(','),
  'a sentence': `Class 7B: ${NAMES[0]}, ${NAMES[1]} and ${NAMES[2]}.`,
  'a line under a title': `Year 7 Science\n${NAMES.join(', ')}`,
  "an e-mail's recipients": PARTS.map(([first, last]) => `"${last}, ${first}" <${first}@example.org>`).join('; '),
  'two columns': lines((first, last) => `${first}\t${last}`),
  'headed columns in any order': `Surname,DOB,First name\n${lines((first, last) => `${last},2012-03-04,${first}`)}`,
  'Nom and Prénom': `sep=;\nNom;Prénom;Classe\n${lines((first, last) => `${last};${first};6B`)}`,
  'Nombre and Apellidos': `Apellidos;Nombre\n${lines((first, last) => `${last};${first}`)}`,
  'a whole name beside a part': `Name,Preferred forename\n${lines((first, last) => `${first} ${last},${first}`)}`,
  "other people's names": `Parent name,Username,Student,Student_Name\n${lines((first, last, n) => `Pat ${last},u${first},100${n},"${last}, ${first}"`)}`,
  'titles and a footer': `Hill School,,\nPupils,,\n,,\nName,Form,Age\n${lines((first, last) => `${first} ${last},7B,12`)}\nTotal,3,`,
  'a title and no headings': `7B Science\n${plain}\nTotal: 3`,
  'headings on each page': `Name\n${NAMES[0]}\nName\n${NAMES[1]}\n${NAMES[2]}`,
  'other columns and no headings': lines(
    (first, last, n) => `S100${n},F,${first},${last},${n} March 2012,${first}@example.org`,
  ),
  'details on the same line': lines(
    (first, last, n) => `S100${n} ${first} ${last} (born ${n} March 2012) ${first}@example.org`,
  ),
  'columns lined up with spaces': `No  Surname   Forename\n${lines((first, last, n) => `${n}   ${last}   ${first}`)}`,
  'marks left by an editor': lines((first, last) => `**${first}** <b>${last}</b>&nbsp;`),
  'a Markdown table': `| Name | Age |\n|---|---|\n${lines((first, last) => `| ${first} ${last} | 12 |`)}`,
};

test.each(Object.entries(LISTS))('reads %s', async (_, text) => {
  expect((await read(text)).names).toEqual(NAMES);
});

test.each([
  [['Ada']],
  [['Ann', 'Andy', 'Christian', 'Del']],
  [['Sam', 'Sam 2', 'Sam B.', 'Sam']],
  [['Pupil 1', 'Pupil 2', 'Pupil 100']],
  [["Siobhán O'Neill-Byrne", 'J. R. Hart', 'Kit (Christopher) Lee', 'Ana "Nani" Ruiz', 'Franz Liszt', 'Y Nhi']],
  [['محمد علي', '王芳', 'Даша Иванова', 'प्रिया शर्मा']],
])('keeps %j as they are', async (names) => {
  expect(await read(names.join('\n'))).toEqual({ names, notes: [] });
});

test('names that run over several lines are each a pupil', async () => {
  expect((await read('Red: Ann, Ben, Cy\nBlue: Di, Ed & Flo')).names).toEqual(['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo']);
});

test('a suffix stays last, and a family name that is said first stays first', async () => {
  expect((await read('King, Martin, Jr.\nDavis, Sammy\nRay Cole, Jr.')).names).toEqual([
    'Martin King Jr.',
    'Sammy Davis',
    'Ray Cole Jr.',
  ]);
  expect((await read('姓,名\n山田,花子')).names).toEqual(['山田 花子']);
});

test('a date is never taken for half of a name', async () => {
  expect((await read('Ada\t3 March 2012\nAlan\t9 June 2012')).names).toEqual(['Ada', 'Alan']);
});

test('names in two parts are offered the other way round too', async () => {
  const { turned, notes } = await read(lines((first, last, n) => `${last}, ${first}, 0${n}/03/2012`));
  expect(turned).toEqual(NAMES);
  expect(notes).toContainEqual(expect.stringContaining('right way round'));
});

test('says what it left out', async () => {
  expect((await read(LISTS['titles and a footer'])).notes).toEqual([
    'These were not taken for names: “Hill School”, “Pupils” and “Total”.',
    'Only the names were read. Nothing from the other columns is kept.',
  ]);
});

test('reads the sheet of a workbook that has headings, and says which', async () => {
  const rows = PARTS.map(([first, last], index) => [index + 1, last, first]);
  expect(await workbook({ About: [['Exported today']], '7B': [['No', 'Surname', 'Forename'], ...rows] })).toMatchObject(
    {
      names: NAMES,
      notes: expect.arrayContaining([expect.stringContaining('"7B"')]),
    },
  );
  expect((await workbook({ Across: [NAMES] })).names).toEqual(NAMES);
  expect((await workbook({ Packed: [['Name;Age'], ...NAMES.map((name) => [`${name};12`])] })).names).toEqual(NAMES);
});

test('takes a full class, and refuses one more', async () => {
  const list = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);
  expect((await read(list(200).join('\n'))).names).toHaveLength(200);
  for (const text of [list(201).join('\n'), list(201).join(', '), list(5000).join('\n'), list(5000).join(', ')]) {
    await expect(read(text)).rejects.toThrow('at most 200 pupils');
  }
});

test.each([
  [' \n', 'empty'],
  ['Name,Age\n', 'No names'],
  ['ada@example.org\n12/03/2012', 'No names'],
  ['Name,Parent\n,Pat Lee\n,Jo Ray', 'No names'],
  ['Form,Age\n7B,12\n7C,11', 'No names'],
  ['%PDF-1.7', 'a PDF'],
  ['Name,Age\n"Ada,12\nAlan,12\nBo,12', 'Line 2'],
])('refuses %j, and says why', (text, why) => expect(read(text)).rejects.toThrow(why));
