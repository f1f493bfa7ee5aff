import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/moodle.ts';
import { checkCount } from '../common/bounds.ts';
import type { TextReader } from '../common/reading.ts';
import { child, type Element, eachTree, rootOf, type Tree, type Wanted } from '../files/xml.ts';
import type { Answer } from './answers.ts';
import { type Entry, readBank } from './bank.ts';
import type { Format, Marked } from './markup.ts';

const QUESTIONS: Wanted = {
  names: ['question'],
  prose: 'text',
  declared(declaration) {
    if (/^!(ENTITY|DOCTYPE\s[^[]*(\[|SYSTEM|PUBLIC))/i.test(declaration)) refuse('invalid_file', words.doctype());
  },
};

const FORMATS = new Map<string | undefined, Format>([
  ['html', 'html'],
  ['markdown', 'markdown'],
  ['plain_text', 'plain'],
  ['moodle_auto_format', 'moodle'],
]);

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

/** The answers are in the unit whose multiplier is 1. The judge converts from the others by itself. */
function unitOf(question: Element): string {
  const units = child(question, 'units')?.children ?? [];
  return textOf(
    child(
      units.find((unit) => Number(textOf(child(unit, 'multiplier')) || 1) === 1),
      'unit_name',
    ),
  );
}

function entryOf({ line, element, whole }: Tree): Entry {
  const kind = element.attributes.type?.trim().toLowerCase() ?? '';
  if (kind === 'category') return { line, kind, text: marked(child(element, 'category')) };
  const text = marked(child(element, 'questiontext'));
  const single = textOf(child(element, 'single'));
  return {
    line,
    kind,
    text: text.source ? text : marked(child(element, 'name')),
    note: marked(child(element, 'generalfeedback')),
    answers: element.children.filter(({ name }) => name === 'answer').map(answerOf),
    picksSeveral: single ? /^(false|0)$/i.test(single) : undefined,
    unit: unitOf(element),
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
  // A web page may start with an XML declaration too.
  if (!isXml(text) || rootOf(text)?.toLowerCase() === 'html') return undefined;
  const entries: Entry[] = [];
  eachTree(text, QUESTIONS, (question) => checkCount('questions', entries.push(entryOf(question))));
  if (entries.length === 0) refuse('invalid_file', words.noQuestions());
  const reading = readBank('moodleXml', entries);
  if (text.includes('<quiz') && !text.includes('</quiz')) reading.warnings.push({ message: words.cutShort() });
  return reading;
};
