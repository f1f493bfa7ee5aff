import { checkCount, linesOf } from '../common/bounds.ts';

/** One question or category line of a GIFT file. Its escaped characters are masked, so every mark in it is syntax. */
export interface Block {
  line: number;
  title?: string | undefined;
  body: string;
  /** Where each outermost pair of braces is in the body. */
  groups: Group[];
}

export interface Group {
  start: number;
  /** After the closing brace. */
  end: number;
}

const ESCAPABLE = '\\~=#{}:n';
/** An escaped character is swapped for a Unicode noncharacter while the syntax is read, and swapped back after. */
const FIRST_MASK = 0xfdd0;
const MASK = /[\ufdd0-\ufdd7]/g;

export const masked = (mark: string): string => String.fromCharCode(FIRST_MASK + ESCAPABLE.indexOf(mark));

export const unmasked = (text: string): string =>
  text.replace(MASK, (mask) => ESCAPABLE.charAt(mask.charCodeAt(0) - FIRST_MASK).replace('n', '\n'));

function maskEscapes(line: string): string {
  // In maths, "\neq" is not a line break and "eq".
  const escapes = /\$|\\[([]/.test(line) ? /\\(?!n(?:eq?|u|abla|ot|otin)\b)([\\~=#{}:n])/g : /\\([\\~=#{}:n])/g;
  return line
    .replace(MASK, '')
    .replace(escapes, (_, mark) => masked(mark))
    .replace(/&#(?=\w+;)/g, `&${masked('#')}`);
}

export const CATEGORY = /^\$CATEGORY:/i;
const ANSWERS_START =
  /^\{\s*(?:[=~]|>\d* ?[A-Z_ \d]*\n|#\s*[-+.\d=]|(?:TRUE|FALSE|[Tt]rue|[Ff]alse|T|F)\s*[#}]|\d*:[A-Z_]+:)/;

/** Whether a pair of braces holds answers, rather than TeX or code whose braces the author forgot to escape. */
export function holdsAnswers(body: string, { start, end }: Group): boolean {
  const group = body.slice(start, end);
  const afterTex = /(?:\\[a-z]+|[\^_}])$/i.test(body.slice(Math.max(0, start - 12), start));
  return ANSWERS_START.test(group) && !(afterTex && group.length === 3);
}

function groupsIn(body: string): Group[] {
  const groups: Group[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of body.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) start = index;
    if (brace === '}' && depth > 0 && --depth === 0) checkCount('parts', groups.push({ start, end: index + 1 }));
  }
  return groups;
}

/** Blank lines part questions, except where an author has only spaced out the answers. */
function paragraphs(text: string): { line: number; lines: string[] }[] {
  const found: { line: number; lines: string[] }[] = [];
  let state: 'before' | 'inside' | 'after' | 'ended' = 'ended';
  let gap = false;
  for (const [index, raw] of linesOf(text).entries()) {
    const line = maskEscapes(raw.trim());
    if (line === '' || line.startsWith('//')) {
      gap ||= line === '';
      found.at(-1)?.lines.push('');
      continue;
    }
    const resumes = state === 'inside' ? /^[=~#}]/.test(line) : state === 'before' && /^\{[^}]*\}?$/.test(line);
    if (state === 'ended' || (gap && !resumes) || /^::.*::/.test(line) || CATEGORY.test(line)) {
      checkCount('parts', found.push({ line: index + 1, lines: [] }));
      state = 'before';
    }
    found.at(-1)?.lines.push(line);
    const [opens, closes] = [line.lastIndexOf('{'), line.lastIndexOf('}')];
    if (opens !== closes) state = opens > closes ? 'inside' : 'after';
    if (CATEGORY.test(line)) state = 'ended';
    gap = false;
  }
  return found;
}

/** Questions with no blank line between them are parted where each one's answers end a line. */
function parted(block: Block): Block[] {
  const { body, groups } = block;
  const ends = groups.filter((group) => holdsAnswers(body, group)).map(({ end }) => end);
  const cuts = ends.slice(0, -1).map((end) => end + (/^[.?!]?\n/.exec(body.slice(end, end + 2))?.[0].length ?? NaN));
  if (cuts.length === 0 || cuts.some(Number.isNaN)) return [block];
  let { line } = block;
  return [0, ...cuts].map((cut, index) => {
    const part = body.slice(cut, cuts[index]);
    const question = { line, title: index === 0 ? block.title : undefined, body: part, groups: groupsIn(part) };
    line += part.split('\n').length - 1;
    return question;
  });
}

export function blocksOf(text: string): Block[] {
  return paragraphs(text).flatMap(({ line, lines }) => {
    const whole = lines.join('\n').trimEnd();
    const titleEnd = whole.startsWith('::') ? whole.indexOf('::', 2) : -1;
    const body = titleEnd < 0 ? whole : whole.slice(titleEnd + 2);
    return parted({ line, title: titleEnd < 0 ? undefined : whole.slice(2, titleEnd), body, groups: groupsIn(body) });
  });
}
