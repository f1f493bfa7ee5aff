import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/moodle.ts';
import type { TextReader } from '../common/reading.ts';
import type { Answer } from './answers.ts';
import { type Entry, readBank } from './bank.ts';
import type { Format, Marked } from './markup.ts';
import { type Element, eachQuestion, type XmlQuestion } from './xml-questions.ts';

const FORMATS = new Map<string | undefined, Format>([
  ['html', 'html'],
  ['markdown', 'markdown'],
  ['plain_text', 'plain'],
  ['moodle_auto_format', 'moodle'],
]);

const child = (parent: Element | undefined, tag: string): Element | undefined =>
  parent?.children.find(({ name }) => name === tag);

const textOf = (element: Element | undefined): string => (child(element, 'text') ?? element)?.text.trim() ?? '';

function marked(element: Element | undefined): Marked {
  return { source: textOf(element), format: FORMATS.get(element?.attributes.format) ?? 'moodle' };
}

function answerOf(element: Element): Answer {
  const { source, format } = marked(element);
  const tolerance = textOf(child(element, 'tolerance'));
  const credit = Number.parseFloat(element.attributes.fraction ?? textOf(child(element, 'fraction'))) || 0;
  return { source: Number(tolerance) ? `${source}:${tolerance}` : source, format, credit };
}

function entryOf({ line, element, whole }: XmlQuestion): Entry {
  const kind = element.attributes.type?.trim().toLowerCase() ?? '';
  if (kind === 'category') return { line, kind, text: marked(child(element, 'category')) };
  const text = marked(child(element, 'questiontext'));
  return {
    line,
    kind,
    text: text.source ? text : marked(child(element, 'name')),
    note: marked(child(element, 'generalfeedback')),
    answers: element.children.filter(({ name }) => name === 'answer').map(answerOf),
    fault: !whole ? words.unclosedTag : kind ? undefined : words.noType,
    doubt: textOf(child(element, 'image')) ? words.pictureLeftOut() : undefined,
  };
}

/** A flashcard or a table may start with an HTML tag, so only the tags that start an XML file count. */
function isXml(text: string): boolean {
  const start = text.slice(0, 10_000).replace(/^(?:\s|<!--(?:[^-]|-(?!->))*-->)*/, '');
  return /^<(?:\?xml\s[^>]*>|!DOCTYPE\s+(?!html)|quiz(?:\s[^>]*)?>\s*<|question\s+type=)/i.test(start);
}

export const readMoodleXml: TextReader = (text) => {
  if (!isXml(text)) return undefined;
  const entries: Entry[] = [];
  eachQuestion(text, (question) => entries.push(entryOf(question)));
  if (entries.length === 0) refuse('invalid_file', words.noQuestions());
  const reading = readBank('moodleXml', entries);
  if (text.includes('<quiz') && !text.includes('</quiz')) reading.warnings.push({ message: words.cutShort() });
  return reading;
};
