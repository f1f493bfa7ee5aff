import { escapeUTF8 } from 'entities';
import type { Media, Pack, Question } from '../../questions/schema.ts';

/** A text that starts like a comment, a category, a weight or a format would be taken for one. */
const MISTAKABLE_START = /^[/$%[]/;

const escaped = (text: string): string => text.replace(/[\\~=#{}:]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');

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

function answers(question: Question, write: (text: string) => string): string[] {
  const { answer, choices = [answer], decoys = [] } = question;
  const all = [...new Set([...choices, ...decoys])];
  if (all.length === 1) return typedAnswers(question);
  if (all.join('\n') === 'True\nFalse') return [answer.toUpperCase()];
  return all.map((text) => `${text === answer ? '=' : '~'}${write(text)}`);
}

function writeQuestion(question: Question): string {
  const { text, note, media } = question;
  const format = media ? '[html]' : '[plain]';
  const encoded = (words: string): string => escaped(media ? escapeUTF8(words) : words);
  const write = (words: string): string => `${MISTAKABLE_START.test(words) ? format : ''}${encoded(words)}`;
  const lines = [...answers(question, write), ...(note ? [`####${write(note)}`] : [])];
  const stem = `${format}${encoded(text)}${media ? ` ${escaped(mediaTag(media))}` : ''}`;
  return `${stem} {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** For Moodle. GIFT has no place for difficulty, rounds, values, or other right answers to a question with choices. */
export function writeGift({ title, questions }: Pack): string {
  const blocks = [`// ${oneLine(title)}`];
  let current: string | undefined;
  for (const question of questions) {
    // Moodle's own name for no category.
    const category = question.category || `Default for ${title}`;
    if (category !== current) blocks.push(`$CATEGORY: $course$/top/${oneLine(category).replaceAll('/', '//')}`);
    current = category;
    blocks.push(writeQuestion(question));
  }
  return `${blocks.join('\n\n')}\n`;
}
