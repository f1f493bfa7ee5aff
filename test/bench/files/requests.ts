import { LIMITS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import { EXPORT_FORMATS } from '../../../shared/formats/common/contract.ts';
import { exportPack } from '../../../shared/formats/packs/export.ts';
import { docx, paragraph } from '../../shared/formats/documents/support.ts';
import { packOf } from '../../support/packs.ts';
import { seeded } from '../../support/random.ts';

/** As many of `unit` as fit in a request, between `head` and `tail`. */
function fill(unit, head = '', tail = '', bytes: number = LIMITS.fileBytes) {
  return head + unit.repeat(Math.floor((bytes - Buffer.byteLength(head + tail)) / Buffer.byteLength(unit))) + tail;
}

const random = seeded(1);
/** Made-up words, which compress no better than real ones. */
const words = (count) =>
  range(count)
    .map(() => random().toString(36).slice(2, 7).replace(/\d/g, 'e'))
    .join(' ');

/** As many questions as a pack holds, each of so many words. */
function largestPack(length) {
  return packOf(
    range(LIMITS.packQuestions).map((index) => ({
      category: `Topic ${index % 200}`,
      text: `What is ${words(length)}?`,
      answer: words(1),
      decoys: [words(1), words(1), words(1)],
    })),
  );
}

const SHORT = largestPack(2);
const LONG = largestPack(18);
const eachQuestion = (write, pack = largestPack(12)) => pack.questions.map(write).join('');
const pack = (questions) => `{"title":"Test","questions":[${questions}]}`;
const room = (field) => `{"game":"quiz",${field}}`;
/** Fills a body where its `…` is. */
const filled = (body, unit, bytes?) => fill(`${unit},`, body.split('…')[0], unit + body.split('…')[1], bytes);

/** The worst files that the limits allow. Each is imported. */
const WORST_FILES = {
  '`{}`': () => fill('{}'),
  '`{}` lines': () => fill('{}\n'),
  'A list of `{}`': () => filled('[…]', '{}'),
  'A list of `[]`': () => filled('[…]', '[]'),
  'A JSON table of numbers': () => filled('[["a"],[…]]', '1'),
  '`[[[[`': () => fill('['),
  'JSON with a key again and again': () => filled('{…}', '"a":1'),
  'A table, then `,,,` lines': () => fill(',,,\n', 'Question,Answer\nWhy?,x\n'),
  'A table with blank lines in it': () => fill('\n', 'Question,Answer\nWhy?,x\n', 'How?,y'),
  'A table with one long row': () => fill('a,', 'Question,Answer\nWhy?,x\n'),
  'A table of 100 columns': () => fill(`Why?${',a'.repeat(99)}\n`, 'Question,Answer\n'),
  'Stray quotes': () => fill('"a,b\n', 'Question,Answer\n'),
  'Quotes on one line': () => fill('"a" ,', 'Question,Answer\n'),
  'Quotes inside long cells': () => fill(`"${'a" '.repeat(40)},b\n`, 'Question,Answer\n'),
  '`a<TAB>b` lines': () => fill('a\tb\n'),
  '`Q: a` lines': () => fill('Q: a\n'),
  'A table of 59,000 rows': () => fill(`${'a,'.repeat(12)}b\n`, 'Question,Answer\n', '', 59_000 * 26),
  'A list of 190,000 JSON questions': () => filled('[…]', '{"question":"a"}', 190_000 * 17),
  '190,000 `Q: a` lines': () => 'Q: a\n'.repeat(190_000),
  '190,000 `a<TAB>b` lines': () => 'a\tb\n'.repeat(190_000),
  '59,000 stray quotes': () => `Question,Answer\n${'"a,b\n'.repeat(59_000)}`,
  '21,900 GIFT questions of 26 choices': () => `Why? {=b${'~a'.repeat(25)}}\n\n`.repeat(21_900),
  'Written: 149,000 lines of words': () => 'some plain words\n'.repeat(149_000),
  'Written: 29,000 tiny questions': () => 'Q: a\nA: b\n'.repeat(29_000),
  'Written: 149,000 notes': () => `Q: a\nA: b\n${'Note: aaaaaaaaaaaaaa\n'.repeat(149_000)}`,
  'Written: 149,000 headings': () => '# a\n'.repeat(149_000),
  'Written: 74,000 lines of emphasis': () => `# a\n${'*a* and more words after\n'.repeat(74_000)}`,
  'Written: lines of choices': () => fill(`${'a) b) '.repeat(800)}\n`),
  'Written: a page of one cell': () => fill('<p>aaaaaaaaaaaaaaaaaaaaaaaa', '<html><table><tr><td>', '', 149_000 * 27),
  'Written: a page of empty cells': () => fill('<td colspan=9>', '<html><table><tr>'),
  'Written: Word, of entities': () => docx(paragraph('&amp;'.repeat(3_800_000))),
  'Written: Word, of empty paragraphs': () => docx('<w:p/>'.repeat(119_000)),
  'Written: Word, of long paragraphs': () => docx(paragraph('1. '.repeat(1600)).repeat(800)),
  'Tiny GIFT questions': () => fill('a{T}\n\n'),
  'Tiny GIFT questions, unspaced': () => fill('a{T}\n'),
  'GIFT braces on one line': () => fill('{T}', '::a::'),
  'A GIFT question of choices': () => fill('~a', 'Why? {=b', '}'),
  'GIFT questions of 100 choices': () => fill(`Why? {=b${'~a'.repeat(99)}}\n\n`),
};

/** The largest files that a teacher might have. Each is imported, and must be read. */
const HONEST_FILES = {
  ...Object.fromEntries(
    EXPORT_FORMATS.map((format) => [
      format,
      async () => (await exportPack(format === 'json' ? SHORT : largestPack(12), format)).body,
    ]),
  ),
  flashcards: () => eachQuestion(({ text, answer }) => `${text}\t${answer}\n`, LONG),
  'lettered choices': () =>
    eachQuestion(
      ({ text, answer, decoys: [b, c, d] }, n) =>
        `${n + 1}. ${text}\nA. ${answer}\nB. ${b}\nC. ${c}\nD. ${d}\nANSWER: A\n\n`,
    ),
  Markdown: () =>
    eachQuestion(
      ({ text, answer, decoys: [b, c, d] }, n) =>
        `**${n + 1}. ${text}**\n- A) ${answer}\n- B) ${b}\n- C) ${c}\n- D) ${d}\n\n**Answer:** A\n\n`,
    ),
  HTML: () =>
    eachQuestion(({ text, answer, decoys }) => `<p>${text}</p><ul><li><b>${answer}</b><li>${decoys.join('<li>')}</ul>`),
  'Open Trivia JSON': () =>
    JSON.stringify(
      largestPack(12).questions.map(({ text, answer, decoys }) => ({
        question: text,
        correct_answer: answer,
        incorrect_answers: decoys,
      })),
    ),
};

function wordQuiz() {
  const questions = SHORT.questions.slice(0, 3000);
  return docx(
    questions.map(({ text, answer, decoys }) =>
      [text, ...[answer, ...decoys].map((choice, at) => `${'ABCD'[at]}. ${choice}${at ? '' : ' ✓'}`)].map(
        (line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`,
      ),
    ),
  );
}

function largestTree() {
  return `${range(LIMITS.treeThings - 1)
    .map(() => `Q: Is it ${words(6)}?\nA: ${words(4)}\n`)
    .join('')}A: a cat\n`;
}

const post =
  (path, body, more = {}) =>
  async () => ({ path, body: await body(), ...more });
const asJson = (value) => () => JSON.stringify(value);
const named = (files, name, request) => Object.entries(files).map(([key, body]) => [name(key), request(body)]);
const honest = { mustSucceed: true };
const byOwner = { mustSucceed: true, isOwners: true };

/** Each row makes its request, given `stored`, which has what is in the server's store. With no body it is a GET. */
export const REQUESTS = Object.fromEntries([
  ...named(WORST_FILES, String, (body) => post('/packs/import', body)),
  ['40 imports at once', post('/packs/import', WORST_FILES['`a<TAB>b` lines'], { copies: 40 })],
  ['A class list of blank lines', post('/rosters', () => fill('\n', 'Asha', 'Ben'), { isOwners: true })],
  ['A tree of blank lines', post('/trees', () => fill('\n'), { isOwners: true })],
  ['A pack of `{}`', post('/packs/fit', () => filled(pack('…'), '{}'))],
  ['A pack of tiny questions', post('/packs/fit', () => filled(pack('…'), '{"text":"a","answer":"b"}'))],
  ['A question of empty answers', post('/packs/fit', () => filled(pack('{"text":"a","accept":[…]}'), '""'))],
  [
    'Questions of empty answers',
    post('/packs/fit', () => pack(Array(LIMITS.packQuestions).fill(`{"accept":[${Array(50).fill('""')}]}`))),
  ],
  ['A room of nameless players', post('/rooms', () => filled(room('"players":[…]'), '1', LIMITS.guestPackBytes))],
  ["A game's options of `{}`", post('/packs/game-fit', () => filled(room('"options":{"a":[…]}'), '{}'))],
  ["A guest's room of names", post('/rooms', () => filled(room('"players":[…]'), '"a"', LIMITS.guestPackBytes))],
  ["A guest's small pack of `{}`", post('/packs/fit', () => filled(pack('…'), '{}', 64 * 1024))],
  ...named(
    HONEST_FILES,
    (format) => `Import 20,000: ${format}`,
    (body) => post('/packs/import', body, honest),
  ),
  ['Import 3,000: Word', post('/packs/import', wordQuiz, honest)],
  ...EXPORT_FORMATS.map((format) => [
    `Export 20,000: ${format}`,
    post(`/packs/export?format=${format}`, asJson(LONG), honest),
  ]),
  ['Fit 20,000 to every game', post('/packs/fit', asJson(LONG), honest)],
  ['Fit 20,000 to Jeopardy', post('/packs/game-fit', asJson({ game: 'jeopardy', pack: LONG }), honest)],
  ['Open a room with 20,000', post('/rooms', asJson({ game: 'jeopardy', pack: LONG }), byOwner)],
  ['Save 20,000', post('/packs', asJson(LONG), byOwner)],
  ['Open a saved 20,000', async (stored) => ({ path: `/packs/${await stored.pack(LONG)}`, ...byOwner })],
  ['Import a tree of 50,000', post('/trees', largestTree, byOwner)],
  [
    'Export a tree of 50,000',
    async (stored) => ({ path: `/trees/${await stored.tree(largestTree())}/file`, ...honest }),
  ],
  ...['json', 'csv', 'xlsx'].map((format) => [
    `Report of 2,000 by 61: ${format}`,
    async (stored) => {
      const { code, tokens } = await stored.room();
      return { path: `/rooms/${code}/report?format=${format}`, token: tokens.host, ...honest };
    },
  ]),
  [
    'Gradebook of 35 by 200: xlsx',
    async (stored) => ({ path: `/classes/${await stored.usualClass()}/gradebook?format=xlsx`, ...byOwner }),
  ],
  ...['json', 'csv', 'xlsx'].map((format) => [
    `Gradebook of 200 by 1,000: ${format}`,
    async (stored) => ({ path: `/classes/${await stored.largestClass()}/gradebook?format=${format}`, ...byOwner }),
  ]),
]);
