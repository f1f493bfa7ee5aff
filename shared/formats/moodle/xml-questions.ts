import { Parser } from 'htmlparser2';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/moodle.ts';

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

export interface XmlQuestion {
  line: number;
  element: Element;
  /** Every tag in it was closed. */
  whole: boolean;
}

const DEEPEST = 64;

/** Hands over each `question` element as it ends, so that only one is held at a time. No entity is ever expanded. */
export function eachQuestion(xml: string, visit: (question: XmlQuestion) => void): void {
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
