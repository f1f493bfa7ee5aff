import { Parser } from 'htmlparser2';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/moodle.ts';
import type { TextReader } from '../common/reading.ts';
import type { Answer } from './answers.ts';
import { type Entry, readBank } from './bank.ts';
import type { Format, Marked } from './markup.ts';

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

interface XmlQuestion {
  line: number;
  element: Element;
  /** Every tag in it was closed. */
  whole: boolean;
}

const DEEPEST = 64;

/** Hands over each `question` element as it ends, so that only one is held at a time. No entity is ever expanded. */
function eachQuestion(xml: string, visit: (question: XmlQuestion) => void): void {
  const path: Element[] = [];
  let current: XmlQuestion | undefined;
  /** The `text` element that we are in. Tags in it are HTML that its author did not wrap in CDATA. */
  let prose: Element | undefined;
  let [line, counted] = [1, 0];
  const parser: Parser = new Parser(
    {
      onprocessinginstruction(_name, data): void {
        if (/^!(ENTITY|DOCTYPE\s[^[]*(\[|SYSTEM|PUBLIC))/i.test(data)) refuse('invalid_file', words.doctype());
      },
      onopentag(name, attributes): void {
        const element = { name, attributes, children: [], text: '' };
        if (name === 'question') {
          if (current) visit({ ...current, whole: false });
          for (; counted < parser.startIndex; counted++) if (xml[counted] === '\n') line++;
          [current, prose] = [{ line, element, whole: true }, undefined];
        } else if (prose) prose.text += xml.slice(parser.startIndex, parser.endIndex + 1);
        else if (current) path.at(-1)?.children.push(element);
        if (name === 'text') prose ??= element;
        if (path.push(element) > DEEPEST) refuse('invalid_file', words.tooDeep({ line }));
      },
      ontext(text): void {
        const element = prose ?? path.at(-1);
        if (current && element && element.name !== 'file') element.text += text;
      },
      onclosetag(name, implied): void {
        const element = path.pop();
        if (element === prose) prose = undefined;
        if (prose && !implied) prose.text += `</${name}>`;
        if (!current || prose) return;
        if (implied && !xml.startsWith('/>', parser.endIndex - 1)) current.whole = false;
        if (element !== current.element) return;
        visit(current);
        current = undefined;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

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

function entryOf({ line, element, whole }: XmlQuestion): Entry {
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
  if (!isXml(text)) return undefined;
  const entries: Entry[] = [];
  eachQuestion(text, (question) => entries.push(entryOf(question)));
  if (entries.length === 0) refuse('invalid_file', words.noQuestions());
  const reading = readBank('moodleXml', entries);
  if (text.includes('<quiz') && !text.includes('</quiz')) reading.warnings.push({ message: words.cutShort() });
  return reading;
};
