import { Parser } from 'htmlparser2';
import { refuseDamaged } from './zip.ts';

const DEEPEST = 64;

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  /** `text` is what came after the last tag, which for a leaf is its content. */
  close?(name: string, text: string, parent: string | undefined): void;
}

/** Visits each element by its name without a prefix. It builds no tree, and expands no entity that a file defines. */
export function walk(xml: string, { open, close }: Visitor): void {
  const path: string[] = [];
  let text = '';
  const handler = {
    onopentag(tag: string, attributes: Attributes): void {
      const name = tag.slice(tag.indexOf(':') + 1);
      open?.(name, attributes, path.at(-1));
      if (path.push(name) > DEEPEST) refuseDamaged();
      text = '';
    },
    ontext(more: string): void {
      text += more;
    },
    onclosetag(): void {
      const name = path.pop() ?? '';
      close?.(name, text, path.at(-1));
      text = '';
    },
  };
  new Parser(handler, { xmlMode: true }).end(xml);
}

/** The attributes of each element of one name. */
export function elements(xml: string, name: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, {
    open(tag, attributes, above) {
      if (tag === name && (!parent || above === parent)) found.push(attributes);
    },
  });
  return found;
}
