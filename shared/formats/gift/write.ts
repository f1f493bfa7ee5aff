import { escapeUTF8 } from 'entities';
import { isAmount } from '../../judge/quantities/amount.ts';
import { marksOf } from '../../judge/quantities/numerals.ts';
import { reachOf } from '../../judge/quantities/tolerance.ts';
import { plainNotation } from '../../judge/text/figures.ts';
import { readLanguage } from '../../judge/words/language.ts';
import words from '../../messages/en/server/formats/kinds.ts';
import { type Message, say } from '../../messages/message.ts';
import { USUAL_TOLERANCE } from '../../questions/kinds/guesses.ts';
import { type KindName, madeAnswer } from '../../questions/kinds/list.ts';
import type { Media, Pack, Question } from '../../questions/schema.ts';
import { partsOf } from '../common/amounts.ts';

/** A text that starts like a comment, a category, a weight or a format would be taken for one. */
const MISTAKABLE_START = /^[/$%[]/;

const escaped = (text: string): string => text.replace(/[\\~=#{}:]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

function mediaTag({ kind, url, alt = '' }: Media): string {
  const [source, label] = [url, alt].map(escapeUTF8);
  return kind === 'image'
    ? `<img src="${source}" alt="${label}">`
    : `<${kind} controls src="${source}" title="${label}"></${kind}>`;
}

/** Moodle compares typed answers as they stand, but for `*`, which matches anything. */
function typedAnswers({ answer, accept = [] }: Question): string[] {
  const typed = (text: string): string =>
    `${MISTAKABLE_START.test(text) ? '[plain]' : ''}${escaped(text.replaceAll('*', '\\*'))}`;
  // An arrow together with an equals sign would make it a matching question, and no arrow can be escaped.
  if (answer.includes('->')) return [typed(answer)];
  return [answer, ...accept].filter((text) => !text.includes('->')).map((text) => `=${typed(text)}`);
}

/** What a question has in its braces. */
interface Braces {
  /** What follows the opening brace, to tell the kind of question. */
  mark?: string;
  lines: string[];
  /** GIFT has no units, but Moodle shows what follows the braces beside the box for the number. */
  unit?: string;
  /** The answers that there was no place for. */
  leftOut?: string[];
  /** Anything else that GIFT cannot say of its kind. */
  loss?: Message;
}

type Write = (text: string) => string;

function oneAnswer(question: Question, write: Write): Braces {
  const { answer, choices = [answer], decoys = [] } = question;
  const all = [...new Set([...choices, ...decoys])];
  if (all.length === 1) return { lines: typedAnswers(question) };
  if (all.join('\n') === 'True\nFalse') return { lines: [answer.toUpperCase()] };
  return { lines: all.map((text) => `${text === answer ? '=' : '~'}${write(text)}`) };
}

/** Beside the choices of an order or of several, GIFT has no place for any other answer. */
function besideChoices(question: Question): string[] {
  const { answer, accept = [], decoys = [] } = question;
  return [...(answer === madeAnswer(question) ? [] : [answer]), ...accept, ...decoys];
}

/** Undefined unless the question is typed, and asks for a number that may be some way out. */
function numerical(question: Question, language: string | undefined): Braces | undefined {
  const { answer, accept = [], decoys = [], choices, tolerance } = question;
  if (tolerance === undefined || choices) return undefined;
  const mark = marksOf(readLanguage(language)).decimal;
  const unit = partsOf(answer, mark)?.unit;
  if (unit === undefined || !isAmount(answer)) return undefined;
  const fits = (text: string): boolean => partsOf(text, mark)?.unit === unit;
  const lines = [answer, ...accept].filter(fits).map((text) => {
    const value = partsOf(text, mark)?.value ?? 0;
    const amount = reachOf(tolerance, value);
    return `=${value}:${Number(amount.toPrecision(12))}`;
  });
  const asWritten = /\p{L}.*$/u.exec(answer)?.[0] ?? '';
  const leftOut = [...accept.filter((text) => !fits(text)), ...decoys];
  return { mark: '#', lines, unit: plainNotation(asWritten) === unit ? asWritten : unit, leftOut };
}

type Writer = (question: Question, write: Write, language: string | undefined) => Braces;

const single: Writer = (question, write, language) => numerical(question, language) ?? oneAnswer(question, write);

const WRITERS: Record<KindName, Writer> = {
  nearest: (question, write, language) => ({
    ...single({ ...question, tolerance: question.tolerance ?? USUAL_TOLERANCE }, write, language),
    loss: words.giftNearest(),
  }),
  order(question, write) {
    const lines = (question.choices ?? []).map(write);
    return { mark: `>${lines.length} ALL VERTICAL ALL_OR_NOTHING`, lines, leftOut: besideChoices(question) };
  },
  several(question, write) {
    const { choices = [], answers = [] } = question;
    // Moodle knows its shares to five places. A wrong choice costs everything, or ticking them all would earn the marks.
    const share = Number((100 / answers.length).toFixed(5));
    const lines = choices.map((text) => `~%${answers.includes(text) ? share : -100}%${write(text)}`);
    return { lines, leftOut: besideChoices(question) };
  },
};

/** Comments that say what the question has lost. */
function losses({ tolerance }: Question, { mark, leftOut = [], loss }: Braces): Message[] {
  return [
    ...(loss ? [loss] : []),
    ...(tolerance !== undefined && mark !== '#' ? [words.giftTolerance({ tolerance: String(tolerance) })] : []),
    ...(leftOut.length > 0 ? [words.giftLeftOut({ answers: leftOut.join('; ') })] : []),
  ];
}

function writeQuestion(question: Question, language: string | undefined): string {
  const { text, kind, note, media } = question;
  const format = media ? '[html]' : '[plain]';
  const encoded: Write = (plain) => escaped(media ? escapeUTF8(plain) : plain);
  const write: Write = (plain) => `${MISTAKABLE_START.test(plain) ? format : ''}${encoded(plain)}`;
  const braces = (kind ? WRITERS[kind] : single)(question, write, language);
  const { mark = '', unit } = braces;
  const lines = [...braces.lines, ...(note ? [`####${write(note)}`] : [])].map((line) => `  ${line}\n`);
  const comments = losses(question, braces).map((loss) => `// ${oneLine(say(loss))}\n`);
  const stem = `${format}${encoded(text)}${media ? ` ${escaped(mediaTag(media))}` : ''}`;
  return `${comments.join('')}${stem} {${mark}\n${lines.join('')}}${unit ? ` ${encoded(unit)}` : ''}`;
}

/** For Moodle. GIFT has no place for difficulty, rounds, values, or other right answers to a question with choices. */
export function writeGift({ title, language, questions }: Pack): string {
  const blocks = [`// ${oneLine(title)}`];
  let current: string | undefined;
  for (const question of questions) {
    // Moodle's own name for no category.
    const category = question.category || `Default for ${title}`;
    if (category !== current) blocks.push(`$CATEGORY: $course$/top/${oneLine(category).replaceAll('/', '//')}`);
    current = category;
    blocks.push(writeQuestion(question, language));
  }
  return `${blocks.join('\n\n')}\n`;
}
