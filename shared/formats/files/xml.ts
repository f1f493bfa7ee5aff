// XML is walked, and no tree is built of a whole file. No entity that a file defines is ever expanded.
import { Parser } from 'htmlparser2';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/opening.ts';
import { refuseDamaged, refuseLarge, type Zip } from './zip.ts';

const DEEPEST = 64;
/**
 * The parser's time and memory go on marks: tags, attributes and entities. These are the most in all of a zip's XML,
 * and in one tag with the text after it. A workbook of 20,000 questions in 20 columns has about 3.5 million.
 */
const MOST_MARKS = 4_000_000;
const MOST_MARKS_IN_TAG = 100_000;
/** Each costs most of a millisecond to unpack, however small it is. */
const MOST_FILES = 1500;
/** No list of sheets, links or styles is longer. */
const MOST_LISTED = 100_000;
/** No question has more elements. */
const MOST_IN_TREE = 5000;
const MOST_BARE = 2000;

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  /** Each piece of text, for a format that mixes text with elements. */
  text?(text: string): void;
  /** `text` is what came after the last tag, which for a leaf is its content. */
  close?(name: string, text: string, parent: string | undefined): void;
}

/** Unpacks a zip's XML files by name, and refuses the zip before one is parsed that would take too long. */
export function xmlIn(zip: Zip): (name: string) => Promise<string> {
  let [files, total] = [0, 0];
  return async (name) => {
    if (++files > MOST_FILES) refuseLarge();
    const xml = await zip.text(name);
    for (let at = 0, inTag = 0; at < xml.length; at++) {
      const letter = xml[at];
      if (letter === '<') inTag = 0;
      else if (letter !== '=' && letter !== '&') continue;
      if (++total > MOST_MARKS || ++inTag > MOST_MARKS_IN_TAG) refuseLarge();
    }
    return xml;
  };
}

const withoutPrefix = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** Visits each element by its name without a prefix. */
export function walk(xml: string, visitor: Visitor): void {
  const path: string[] = [];
  let text = '';
  const handler = {
    onattribute(_name: string, _value: string, quote?: string | null): void {
      // One with no value is not XML, and would pass uncounted.
      if (quote === undefined) refuseDamaged();
    },
    onopentag(tag: string, attributes: Attributes): void {
      const name = withoutPrefix(tag);
      visitor.open?.(name, attributes, path.at(-1));
      if (path.push(name) > DEEPEST) refuseDamaged();
      text = '';
    },
    ontext(more: string): void {
      visitor.text?.(more);
      text += more;
    },
    onclosetag(): void {
      const name = path.pop() ?? '';
      visitor.close?.(name, text, path.at(-1));
      text = '';
    },
  };
  new Parser(handler, { xmlMode: true }).end(xml);
}

/** For each path such as "sheets/sheet", the attributes of the elements of that name and parent. */
export function listed(xml: string, ...paths: string[]): Attributes[][] {
  const lists = new Map(paths.map((path): [string, Attributes[]] => [path, []]));
  walk(xml, {
    open(name, attributes, parent) {
      if ((lists.get(`${parent}/${name}`)?.push(attributes) ?? 0) > MOST_LISTED) refuseLarge();
    },
  });
  return [...lists.values()];
}

export interface Element {
  name: string;
  attributes: Attributes;
  children: Element[];
  text: string;
}

export interface Tree {
  element: Element;
  line: number;
  /** The elements around it, from the root. They have no children or text. */
  above: Element[];
  /** Every tag in it was closed. */
  whole: boolean;
}

export interface Wanted {
  /** The names of the elements to hand over. One of the first name also ends another that was left open. */
  names: string[];
  /** The name of an element whose tags are HTML that its author did not escape. They are kept in its text. */
  prose?: string;
  /** Hears what a DOCTYPE declares. */
  declared?(declaration: string): void;
}

/** Hands over a small tree for each wanted element as it ends, so that only one is held at a time. */
export function eachTree(xml: string, wanted: Wanted, visit: (tree: Tree) => void): void {
  const path: Element[] = [];
  let current: Tree | undefined;
  let prose: Element | undefined;
  let [line, counted, size, bare] = [1, 0, 0, 0];
  const parser: Parser = new Parser(
    {
      onprocessinginstruction: (_name, data) => wanted.declared?.(data),
      onattribute(_name, _value, quote): void {
        // HTML has a few with no value, and they are not counted as marks.
        if (quote === undefined && ++bare > MOST_BARE) refuseDamaged();
      },
      onopentag(tag, attributes): void {
        const name = withoutPrefix(tag);
        const element = { name, attributes, children: [], text: '' };
        if (current ? name === wanted.names[0] : wanted.names.includes(name)) {
          if (current) visit({ ...current, whole: false });
          for (; counted < parser.startIndex; counted++) if (xml[counted] === '\n') line++;
          [current, prose, size] = [{ element, line, above: [...path], whole: true }, undefined, 0];
        } else if (current && ++size > MOST_IN_TREE) refuse('too_large', words.hugeQuestion({ line }));
        else if (prose) prose.text += xml.slice(parser.startIndex, parser.endIndex + 1);
        else if (current) path.at(-1)?.children.push(element);
        if (current && name === wanted.prose) prose ??= element;
        if (path.push(element) > DEEPEST) refuse('invalid_file', words.tooDeep({ line }));
      },
      ontext(text): void {
        const element = prose ?? path.at(-1);
        if (current && element) element.text += text;
      },
      onclosetag(tag, implied): void {
        const element = path.pop();
        if (element === prose) prose = undefined;
        if (prose && !implied) prose.text += `</${tag}>`;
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

export const child = (parent: Element | undefined, tag: string): Element | undefined =>
  parent?.children.find(({ name }) => name === tag);

/** The elements of these names at any depth below, in order, but not those inside one another. */
export function below(parent: Element | undefined, ...tags: string[]): Element[] {
  const found: Element[] = [];
  const visit = (element: Element): void => {
    if (tags.includes(element.name)) found.push(element);
    else element.children.forEach(visit);
  };
  parent?.children.forEach(visit);
  return found;
}

/** The name of the first element, without its prefix, if the text starts with one or with what may precede one. */
export function rootOf(text: string): string | undefined {
  const start = text.slice(0, 10_000).replace(/^(?:\s|<!--(?:[^-]|-(?!->))*-->|<\?[^>]*>|<!DOCTYPE[^>]*>)*/i, '');
  return /^<(?:[\w-]+:)?([\w-]+)/.exec(start)?.[1];
}
