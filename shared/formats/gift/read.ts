import { sum } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/moodle.ts';
import { checkCount } from '../common/bounds.ts';
import type { TextReader } from '../common/reading.ts';
import { isUnit } from '../common/units.ts';
import type { Answer } from '../moodle/answers.ts';
import { type Entry, readBank } from '../moodle/bank.ts';
import type { Format, Marked } from '../moodle/markup.ts';
import { type Block, blocksOf, CATEGORY, holdsAnswers, masked, unmasked } from './blocks.ts';

type Answers = Pick<Entry, 'kind' | 'answers' | 'picksSeveral' | 'doubt' | 'fault'>;

function marked(text: string, inherited: Format): Marked {
  const [tag = '', format = inherited] = /^\s*\[(html|markdown|plain|moodle)\]/.exec(text) ?? [];
  return { source: unmasked(text.slice(tag.length)), format: format as Format };
}

function answerOf(item: string, format: Format): Answer {
  const [start = '', mark, weight] = /^([=~]?)\s*(?:%(-?\d+(?:[.,]\d+)?)%)?/.exec(item) ?? [];
  const credit = weight ? Number(weight.replace(',', '.')) : mark === '~' ? 0 : 100;
  // On Node 20, an object that starts with a spread and then gains a field takes several times the memory.
  return { credit, ...marked(item.slice(start.length).split('#', 1)[0] ?? '', format) };
}

const splitAt = (text: string, before: RegExp): string[] => text.split(before).map((item) => item.trim());

/** Where each answer has a line of its own, the equals sign in "x = 2" is text. */
function itemsOf(inside: string): { items: string[]; doubt: Entry['doubt'] } {
  const lines = splitAt(inside, /\n(?=[=~])/);
  const lined = lines.length > 1 && lines.some((line) => /^(=|~\s*%\d)/.test(line));
  const items = lined ? splitAt(inside, /\s(?=~|=[^\s=])|\n(?==)/) : splitAt(inside, /(?=[=~])/);
  const unsure = lined ? items.length > lines.length : !inside.includes('~') && /\S=|.= /.test(inside);
  return { items, doubt: unsure ? words.signInAnswer() : undefined };
}

/** A # starts an answer's feedback. Unless every answer has one, the # of "C#" is kept as text. */
function withSharps(items: string[]): string[] {
  if (items.length > 1 && items.every((item) => item.includes('#'))) return items;
  return items.map((item) => item.replace(/(?<=^[^#]{0,40}\b[A-G])#(?=$|\s*#)/, masked('#')));
}

function answersOf(inside: string, format: Format): Answers {
  if (inside === '') return { kind: 'essay' };
  if (/^\d*:[A-Z_]+:/.test(inside)) return { kind: 'cloze' };
  const truth = /^(TRUE|FALSE|[Tt]rue|[Ff]alse|T|F)\s*(?:#|$)/.exec(inside)?.[1];
  if (truth) return { kind: 'truefalse', answers: [{ source: String(/^t/i.test(truth)), format, credit: 100 }] };
  if (inside.startsWith('#')) {
    const numbers = splitAt(inside.slice(1).trim(), /(?=[=~])/);
    return { kind: 'numerical', answers: numbers.map((item) => answerOf(item, format)) };
  }
  if (/^>.*\n/.test(inside)) {
    // The first line has the settings of an ordering question, and each of the others has one item.
    const [, ...lines] = inside.split('\n');
    return { kind: 'ordering', answers: lines.map((line) => ({ ...marked(line, format), credit: 100 })) };
  }
  const { items, doubt } = itemsOf(inside);
  const answers = withSharps(items).map((item) => answerOf(item, format));
  if (items.length > 1 && !/^[=~]/.test(inside)) return { kind: '', fault: words.unsignedAnswer };
  // An equals sign marks the one choice to pick. Without it, only the weights can tell.
  const picksSeveral = items.some((item) => item.startsWith('=')) ? false : undefined;
  if (items.some((item) => item.startsWith('~'))) return { kind: 'multichoice', answers, picksSeveral, doubt };
  const pairs = answers.filter(({ source }) => source.includes('->'));
  return pairs.length > 1 ? { kind: 'matching' } : { kind: 'shortanswer', answers, doubt };
}

function entryOf({ line, title = '', body, groups }: Block): Entry {
  if (CATEGORY.test(body)) return { line, kind: 'category', text: marked(body.replace(CATEGORY, ''), 'plain') };
  const answering = groups.filter((group) => holdsAnswers(body, group));
  const [group, another] = answering.length > 0 ? answering : groups;
  if (!group || another) {
    const text = marked(body.split('{', 1)[0]?.trim() || title, 'moodle');
    if (another) return { line, kind: answering.length > 0 ? 'cloze' : 'description', text };
    return { line, kind: 'description', text, fault: /[{}]/.test(body) ? words.loneBrace : undefined };
  }
  const [before, after] = [body.slice(0, group.start), body.slice(group.end).replace(/^\s*\/\/.*/, '')];
  // The answers stand for a missing word, unless all that follows them is a closing tag or a stray full stop.
  const rest = after.replace(/<\/\w+>|<br ?\/?>/g, '').trim();
  // GIFT has no units, so a number's unit follows its braces, after a question that is already whole.
  const mayHaveUnit =
    /^\{\s*#/.test(body.slice(group.start)) && /[.?!]$/.test(before.replace(/<[^<>]*>/g, '').trimEnd());
  const following = unmasked(rest).replace(/[.;"]$/, '');
  const unit = mayHaveUnit && isUnit(following) ? following : undefined;
  const ended =
    rest === '' || unit !== undefined || (/^[.;"]+$/.test(rest) && /[.?!]/.test(before.trimEnd().slice(-1)));
  const stem = ended ? before : `${before}_____${after}`;
  const written = marked(stem, 'moodle');
  const text = written.source.trim() ? written : marked(title, 'moodle');
  const [inside = '', note] = body.slice(group.start + 1, group.end - 1).split(/####(?!#)/, 2);
  const answers = answersOf(inside.trim(), text.format);
  const guessed = groups.length === 1 && answering.length === 0 && !ended && answers.kind === 'shortanswer';
  const doubt = guessed ? words.bracesAsAnswer() : answers.doubt;
  return { line, text, note: note ? marked(note, text.format) : undefined, ...answers, unit, doubt };
}

const LINES_OF_A_QUESTION = 6;
const NEARBY = 200;

const countLines = (text: string): number => text.split('\n').filter(Boolean).length;

/** How many lines of a block look like GIFT, rather than like rows or cards that happen to have braces. */
function giftLines({ body, groups }: Block): number {
  let lines = 0;
  for (const group of groups) {
    const { start, end } = group;
    const leading = body.slice(Math.max(0, start - NEARBY), start);
    const before = leading.slice(leading.lastIndexOf('\n') + 1);
    const inside = body.slice(start, end);
    const after = body.slice(end, end + NEARBY).split('\n', 1)[0] ?? '';
    const listed = /^\{\s*[=~]/.test(inside);
    const inCell = /\t|[,;|]["\p{L}]/u.test(after) || /[,;|]"?$/.test(before) || (!listed && /\t| - /.test(before));
    const essay = /^\{\s*(\}|####)/.test(inside) && end === body.length;
    if (!inCell && (essay || holdsAnswers(body, group)))
      lines += countLines(inside) + (end === body.length ? LINES_OF_A_QUESTION : Number(listed));
  }
  return Math.min(lines, countLines(body));
}

function isGift(blocks: Block[]): boolean {
  if (blocks.some(({ title, groups }) => title !== undefined && groups.length > 0)) return true;
  if (blocks.some(({ body }) => CATEGORY.test(body))) return true;
  return sum(blocks.map(giftLines)) * 2.5 > sum(blocks.map(({ body }) => countLines(body)));
}

export const readGift: TextReader = (text, { columns, separator }) => {
  if (columns || separator || !text.includes('{')) return undefined;
  const blocks = blocksOf(text);
  if (!isGift(blocks)) return undefined;
  checkCount('questions', blocks.filter(({ body }) => !CATEGORY.test(body)).length);
  // Each answer starts with a mark.
  checkCount('values', sum(blocks.map(({ body }) => body.replace(/[^=~]+/g, '').length)));
  return readBank('gift', blocks.map(entryOf));
};
