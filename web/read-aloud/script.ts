import { speakingMs } from '../../shared/questions/speaking-time.ts';
import type { QuestionView } from '../../shared/room/views/question-schema.ts';
import { splitTex } from '../parts/text/tex.ts';

/** Chrome's online voices fall silent after about 15 seconds of one utterance. */
const LONGEST_LINE_MS = 12_000;
/** Where a long line may be cut, from the best place to the worst. */
const BREAKS = [/^.*(?:[.?!]\s|[。？！])/u, /^.*(?:[,;:]\s|[、，；])/u, /^.*\s/u];

/** A voice has words for these signs in its own language. */
const SIGNS = new Map(
  Object.entries({
    times: '×',
    cdot: '×',
    div: '÷',
    pm: '±',
    le: '≤',
    leq: '≤',
    ge: '≥',
    geq: '≥',
    ne: '≠',
    neq: '≠',
    approx: '≈',
    sqrt: '√',
    infty: '∞',
    pi: 'π',
  }),
);
const FRACTION = /\\[dt]?frac\s*(\{[^{}]*\}|\w)\s*(\{[^{}]*\}|\w)/g;
/** Commands and marks that only say how maths looks. */
const LAYOUT = /\\(?:color|begin|end)\{\w*\}|\\(?:left|right|text\w*|math\w+|displaystyle|q?quad)\b|\\[,;:! \\]/g;

function spokenMaths(tex: string): string {
  return tex
    .replace(LAYOUT, ' ')
    .replace(/\^(?:\\circ|\{\\circ\})/g, '°')
    .replace(/\^(?:2|\{2\})/g, '²')
    .replace(/\^(?:3|\{3\})/g, '³')
    .replace(FRACTION, ' $1/$2 ')
    .replace(/\}\/\{/g, '/')
    .replace(/\\([a-z]+)/gi, (_command, name: string) => ` ${SIGNS.get(name) ?? name} `)
    .replace(/[\\{}_&]/g, ' ')
    .replace(/-/g, ' − ');
}

/** Text with its maths as a voice should say it. */
export function spoken(text: string): string {
  const pieces = splitTex(text).map(({ source, tex }) => (tex === undefined ? source : spokenMaths(tex)));
  // Some voices would name each underscore of a blank, and some would obey a tag.
  return pieces.join('').replace(/_{2,}/g, '…').replace(/</g, ' < ');
}

function cutToLength(line: string): string[] {
  if (speakingMs(line) <= LONGEST_LINE_MS) return [line];
  let most = '';
  for (const character of line) {
    if (speakingMs(most + character) > LONGEST_LINE_MS) break;
    most += character;
  }
  const first = BREAKS.map((place) => place.exec(most)?.[0]).find(Boolean) ?? most;
  return [first.trim(), ...cutToLength(line.slice(first.length).trim())];
}

/** What is said, one utterance to a line. A picture's description is left out, since it may give the answer away. */
export function scriptOf({ text, choices }: Pick<QuestionView, 'text' | 'choices'>): string[] {
  const lines = [...spoken(text).split('\n'), ...(choices ?? []).map((one) => `${one.letter}: ${spoken(one.text)}`)];
  return lines.flatMap((line) => cutToLength(line.replace(/\s+/g, ' ').trim())).filter(Boolean);
}
