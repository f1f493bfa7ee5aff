// An answer in words, without what its author wrote around it.
import { tidy } from '../../common/clean.ts';
import { type Answers, itemsIn, trueOrFalseBy } from '../../common/kinds.ts';
import type { Line } from './lines.ts';
import { withoutTick } from './right-choice.ts';
import { mayBeAnswer } from './tails.ts';
import { asks } from './vocabulary.ts';

export interface Typed extends Answers {
  text: string;
  note?: string | undefined;
}

const LONGEST = 1500;
/** An answer of a few words, and then a sentence after a dash or in brackets. A subtitle or a formula is none. */
const EXPLAINED =
  /^((?:\S+ ){0,4}?\S+?)(?: [–—] (?=\p{Ll})|(?: [-–—] | (?=\([^()]*\)\.?$))(?=.*\.\)?$))(?![^=+]*[=+])((?:\S+ ){3}.+)$/su;
const VERDICT = /^(true|false|[tf](?=$))(?:$|[.,:]| [-–—(])(.*)/is;
const ACCEPTED = / \((?:also )?accept:? ([^()]+)\)\.?$/i;
const ORNAMENT = /(?<=[\p{L}\d.!?)]) ?(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f){1,5}$/u;
const TRUE_OR_FALSE = /[ \t(]{0,9}\btrue ?(?:\/|or) ?false\)?$/i;
const RESPONSE = /^(.+?)\s(?:[-–—👉] )?\(?((?:What|Who|Where) (?:is|are|was|were) [^?]+\?)\)?$/su;

export function noteOf(...parts: (string | undefined)[]): string {
  const bare = (part = ''): string =>
    part
      .replace(/^[\s.,:;)!–—-]+(?!\d)/, '')
      .replace(/^\(([^()]*)\)\.?$/, '$1')
      .replace(/^explanation: /i, '');
  return parts.map(bare).filter(Boolean).join('\n');
}

function verdictOn(statement: string, verdict: string): Typed {
  return { text: statement.replace(TRUE_OR_FALSE, '') || statement, ...trueOrFalseBy(verdict) };
}

/** The answer is the first line of what is written, and any lines that go on with it. The rest is its note. */
export function typed(text: string, written: string): Typed {
  const [first = '', ...lines] = withoutTick(written.trim()).split(/\n(?!\p{Ll})/u);
  const more = lines.join('\n');
  if (first.length > LONGEST) return { text, answer: first };
  const [, verdict, why] = VERDICT.exec(first) ?? [];
  // "F" is fluorine, unless it follows a statement.
  const isStatement = /\btrue\b/i.test(text) || (/[.!]$/.test(text) && !asks(text) && mayBeAnswer(text));
  const isVerdict = verdict && (verdict.length > 1 || isStatement);
  if (isVerdict) return { ...verdictOn(text, verdict), note: noteOf(why?.replace(/^([^(]*)\)$/, '$1'), more) };
  const accept = itemsIn(ACCEPTED.exec(first)?.[1]?.replace(/["“”]/g, '') ?? '', () => true);
  const bare = first.replace(ACCEPTED, '').replace(ORNAMENT, '');
  const [, answer = bare, explanation] = EXPLAINED.exec(bare) ?? [];
  return { text, answer, accept, note: noteOf(explanation, more) };
}

/** An answer inside a numbered statement: a Jeopardy response after its clue, or the words that are in bold. */
export function inTheQuestion(lines: Line[]): (Typed & { way: 'shown' | 'placed' }) | undefined {
  const [first] = lines;
  if (first?.role !== 'number' || lines.length > 2 || first.text.length > LONGEST) return undefined;
  const [, clue, response] =
    (first.place ?? 1) % 100 === 0 ? (RESPONSE.exec(lines.map(({ text }) => text).join(' ')) ?? []) : [];
  if (clue && response) return { text: tidy(clue), answer: response, way: 'placed' };
  const { text, stress } = first;
  // An instruction may have a word in bold too, and after a dash it is only the second side of a pair.
  if (!stress || lines.length > 1 || asks(text) || !mayBeAnswer(text) || /[-–—=:(] ?$/.test(text.slice(0, stress[0])))
    return undefined;
  const answer = text.slice(...stress).trim();
  const isVerdict = TRUE_OR_FALSE.test(text) && /^(?:true|false)$/i.test(answer);
  return {
    ...(isVerdict
      ? verdictOn(tidy(text), answer)
      : { text: tidy(`${text.slice(0, stress[0])}_____${text.slice(stress[1])}`), answer }),
    way: 'shown',
  };
}
