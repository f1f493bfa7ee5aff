import { fold } from '../text/fold.ts';
import { isFormula } from '../text/formula.ts';
import { regionAround } from '../words/dictionary.ts';
import { LABELS_AFTER, LABELS_BEFORE, PERSON_NOUNS, PLACE_NOUNS, UNITS } from '../words/vocabulary.ts';

const QUESTION_FORM =
  /^(?:(?:what|who|where|when)(?:'?s|'re| is| are| was| were)|it'?s|it (?:is|was)|(?:the |my )?answer(?: is|:)) (?=.*[^\s?])/i;
const ASIDE = /(?<=^|\s)[([]([^()[\]]+)[)\]](?=$|[\s,.?])|(?<=\w )"([^"]+)"(?= \w)/g;
const OFFERED =
  /^(?:(?:or|also|accept(?:ed|able)?|allow|aka|a\.k\.a\.|known as)\b:? ?)+|,? (?:(?:is|are|also|ok) )*(?:accepted|acceptable|allowed|ok)$/gi;
const FORBIDDEN = /^(?:not|do not accept|don't accept|reject)\b:? /i;
/** In the answer to such a question a slash divides, and does not part two answers. */
const ASKS_FOR_A_QUOTIENT = /\b(formula|equation|calculated?|work(ed)? out|units?|ratio|equals?)\b|=/;
const MOST_ASIDES = 3;

/** In "Mumbai (Bombay)" the aside is another answer. In "Mercury (planet)" and "Paris (France)" it only explains. */
function isAlternative(aside: string, main: string): boolean {
  const word = aside.toLowerCase().replace(/^(the|an?) /, '');
  const explains = [LABELS_BEFORE, LABELS_AFTER, PERSON_NOUNS, PLACE_NOUNS, UNITS].some((kind) =>
    kind.has(word.replace(/s$/, '')),
  );
  if (explains || regionAround(word) !== undefined || /^(in|of|from|before|after|by|for|with|as) /.test(word))
    return false;
  const shape = (text: string): string =>
    /^\d/.test(text) ? 'figures' : /^(?:(?:the|an?) )?\p{Lu}/u.test(text) ? 'name' : 'word';
  return shape(aside) === shape(main) || /^\p{Lu}[\p{Lu}\d]+$/u.test(aside);
}

/** Every form of the text with and without each of its first few asides, which are its parts in brackets or quotes. */
function optionalParts(text: string, left: number): string[] {
  const [match] = text.matchAll(ASIDE);
  if (!match || left === 0) return [text];
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const aside = match[1] ?? match[2] ?? '';
  const isInstruction = FORBIDDEN.test(aside) || aside.replace(OFFERED, '') !== aside;
  return ['', ...(isInstruction ? [] : [aside])].flatMap((part) =>
    optionalParts(`${before}${part}${after}`.trim(), left - 1),
  );
}

function alternatives(text: string): string[] {
  return [...text.matchAll(ASIDE)].flatMap(({ 0: whole, 1: aside, index }) => {
    if (!aside || FORBIDDEN.test(aside)) return [];
    const [offered, after] = [aside.replace(OFFERED, ''), text.slice(index + whole.length)];
    // "John (or Jack) Kennedy" offers another word, not another answer.
    if (offered !== aside && /\w/.test(after)) return text.slice(0, index).replace(/\S+ $/, '') + offered + after;
    if (offered !== aside) return offered.split(/,? or |[,;] /);
    return index > 0 && !/\w/.test(after) && isAlternative(aside, text) ? aside : [];
  });
}

function sidesOf(form: string, question: string): string[] {
  if (ASKS_FOR_A_QUOTIENT.test(question)) return form.split(', or ');
  return /^\p{L}{4,}( ?\/ ?\p{L}{4,})+$/u.test(form) ? form.split('/') : form.split(/, or | \/ /);
}

/** Each answer that a key allows, folded. The question is in lower case. */
export function readKey(key: string, question = ''): string[] {
  const whole = fold(key);
  const text = whole.replace(QUESTION_FORM, '');
  if (isFormula(text)) return [text, ...(/^[a-z] ?= ?(-?[\d./]+)$/i.exec(text)?.slice(1) ?? [])];
  const endings = /(?<=\p{L}{3})\((\p{Ll}{1,3})\)/gu;
  const parts = [...optionalParts(text, MOST_ASIDES), ...alternatives(text)].flatMap((form) => {
    const forms = [form, form.replace(/^[Ii]t (?=[a-z]{3,}s\b)/, ''), ...sidesOf(form, question)];
    return forms.flatMap((one) => [one.replace(endings, ''), one.replace(endings, '$1')]);
  });
  return [...new Set([whole, text, ...parts].map((form) => form.trim()))].filter(Boolean);
}

/** What a key rules out: "Austria (not Australia)". */
export function forbiddenBy(key: string): string[] {
  return [...key.matchAll(ASIDE)].flatMap(([, aside = '']) =>
    FORBIDDEN.test(aside) ? aside.replace(FORBIDDEN, '') : [],
  );
}
