// What a line may start with: a bullet, a tick, and then a letter, a number or a label.
import { type Label, LETTER, labelNamed, PART, placeOf, TICKS } from './vocabulary.ts';

type Role = Label | 'number' | 'letter' | 'bullet' | 'plain' | 'title' | 'furniture';

export interface Marker {
  role: Role;
  /** How much of the line it takes up. */
  length: number;
  /** Its number, or 1 for A. */
  place?: number | undefined;
  /** The same for the markers of one list. */
  style: string;
  /** Ordinary text starts like this too, as "Apollo 11:" or "A dog" does. It counts only if others count on from it. */
  isDoubtful?: boolean | undefined;
}

const pattern = (parts: string[], flags = 'u'): RegExp => new RegExp(`^${parts.join('')}\\s*`, flags);
const either = (...ways: RegExp[]): string => `(${ways.map(({ source }) => source).join('|')})`;

const LEAD = pattern(
  [
    `(?:${either(/[-*+–—]\s|\d+\. (?=\[[ x]\])/, /[-+](?=\p{L}{2})/u, /o\t/, /[•◦▪▫‣●○■□·☐\uf0a7\uf0b7]/)}\\s*)?`,
    `(?:(\\[[ x*✓]?\\]|\\([ x*]\\)|[${TICKS}❌✗]\\ufe0f?)|[*=$+>@](?=\\(?(?:${LETTER}|\\d)[.)](?!\\d)))?`,
  ],
  'iu',
);
const TICKED = new RegExp(`[*+=$>@x${TICKS}]`, 'iu');

/** The bullet, box or star ahead of any marker. A star or a plus is a tick only where the other choices lack it. */
export function leadOf(text: string): { length: number; isBullet: boolean; isTicked: boolean } {
  const [lead = '', bullet, box] = LEAD.exec(text) ?? [];
  return {
    length: lead.length,
    isBullet: bullet !== undefined || /^[[(]/.test(box ?? ''),
    isTicked: TICKED.test(box ?? lead),
  };
}

const ROMAN_NUMERALS = ['i', 'ii', 'iii', 'iv', 'v'];
const ROMAN = /^\(?(i{1,3}|iv|v)[.)]\s+/i;
const CHOICE = pattern(
  [
    `(?:(?:option|choice) ?)?[(（[]?(${LETTER})`,
    either(/ ?[.)）\]．、:：](?!\p{L}\.)/u, / [-–] |\t/, /(?<=[①-⑥])/, / /),
  ],
  'iu',
);

function letterMarker(text: string): Marker | undefined {
  const [roman, numeral = ''] = ROMAN.exec(text) ?? [];
  if (roman) {
    const place = ROMAN_NUMERALS.indexOf(numeral.toLowerCase()) + 1;
    return { role: 'letter', length: roman.length, place, style: 'roman', isDoubtful: true };
  }
  const [marker, letter = '', sign] = CHOICE.exec(text) ?? [];
  if (!marker) return undefined;
  return { role: 'letter', length: marker.length, place: placeOf(letter), style: 'letter', isDoubtful: sign === ' ' };
}

/** "1.", "(2)", "3 -" or "$400:", but not "1.5", "10:30" or "7 - 2". */
const NUMBER = pattern([
  '[(#$£€第]?(\\d{1,5}|\\d\\d?,000)(?: p(?:oin)?ts)?(?: \\([^()]{1,20}\\)(?= ?[:–—-]))?',
  either(/\s?[.):、．：）题]{1,2}(?!\d)-?/, /\s?[-–—](?=\s*[^\d\s])/, /\ufe0f?\u20e3|\t/, /\s(?=[\p{Lu}¿])/u),
]);

function numberMarker(text: string): Marker | undefined {
  const [marker, digits = '', sign = ''] = NUMBER.exec(text) ?? [];
  if (!marker) return undefined;
  const place = Number(digits.replace(',', ''));
  // "12 - x = 5" and "1900: which war?" are questions, but "200: It barks" has a value.
  const isValue = place % 100 === 0 && (place <= 1000 || !/^\d/.test(marker));
  const isDoubtful = sign === ' ' || (/[-–—:]/.test(sign) && !isValue);
  return { role: 'number', length: marker.length, place, style: sign.trim(), isDoubtful };
}

/** Words, perhaps a number, perhaps a remark in brackets, and an end: "Answer:", "Q3." or "Question 3 (easy)". */
const LABEL = pattern([
  either(/\p{L}[\p{L} -]{0,23}?/u, /\d\d?\.(?=\d)/),
  '(?:\\.? ?[#№]? ?(\\d{1,5}))?(?: ?\\([^()]{1,30}\\))?',
  either(
    / ?[:：)]+-?/,
    / ?\.(?!\d):?-?/,
    / ?\t| [-–—=]>?(?= )|$/,
    /(?<=\d) (?=[\p{Lu}¿])|(?<=^Q\.? ?\d+) /u,
    / (?=\(?[A-H](?:$|[.)])|[a-h]$)/u,
  ),
]);
const ANSWER_IS = /^(?:\^|(?:the )?(?:correct )?answer is:?) /i;

/** Without a colon most labels are ordinary words: "Right" and "Solution" may be choices, and "P. Smith" a name. */
function needsNoColon(role: Label, name: string, rest: string): boolean {
  return (
    /^q$|\b(?:ans|ques|expl|bonus)/i.test(name) ||
    (role === 'answer' && name.length > 5 && /^[A-H](?:$|[.)])/.test(rest))
  );
}

/** `isProminent` is for a heading, which may be a label with nothing after it. */
export function labelMarker(text: string, isProminent = false): Marker | undefined {
  const sentence = ANSWER_IS.exec(text)?.[0] ?? /^Q (?=\D)/.exec(text)?.[0];
  if (sentence) return { role: sentence === 'Q ' ? 'question' : 'answer', length: sentence.length, style: 'label' };
  const [marker, name = '', digits, sign = ''] = LABEL.exec(text) ?? [];
  if (!marker || marker.length === 1 || (digits && PART.test(text))) return undefined;
  const role = /^A\d+[.:)]/.test(text) ? 'answer' : labelNamed(name);
  const found = { length: marker.length, place: digits ? Number(digits) : undefined };
  if (!role) {
    // "Câu 1." or "Choice 1:", by any word that counts.
    const counts = digits && !/^[a-h]$/i.test(name);
    return counts ? { ...found, role: 'number', style: name.replace(/\d+/, ''), isDoubtful: true } : undefined;
  }
  const hasColon = /[:：]/.test(sign);
  // The number in "Ans. 42" is the answer itself.
  if (role === 'answer' && digits && marker === text && !hasColon && name.length > 1) {
    return { role, length: marker.indexOf(digits), style: 'label' };
  }
  const isNumbered = digits && (role === 'question' || role === 'answer');
  const isLabel =
    hasColon || isNumbered || (isProminent && !sign) || needsNoColon(role, name, text.slice(marker.length));
  return isLabel ? { ...found, role, style: 'label' } : undefined;
}

/** Below lettered choices, a letter is their key: by itself, or after a label in any language. */
const KEY_BELOW_CHOICES = pattern(
  [
    `(?:\\p{L}[\\p{L}\\p{M} ]{1,24}[:：]\\s*(?=\\(?${LETTER}(?:[.)]?$|[.)] ))`,
    `|[=→>]{0,2} ?(?=(?:${LETTER}(?:, ?${LETTER})*|a?b?c?d?e?)$)(?=.))`,
  ],
  'iu',
);

/** A line to write on, or the end of a paper. */
const FURNITURE = /^(?:[_.… ]{5,}|end of (?:the )?(?:test|quiz|paper|exam)\W*)$/i;

function isHeadingRow(text: string): boolean {
  return (
    text.includes('\t') &&
    text.split('\t').some((cell, column) => column > 0 && cell.length > 3 && labelNamed(cell) === 'answer')
  );
}

/** `choiceAbove` is the place of the lettered choice on the line above, if there is one. */
export function markerOf(text: string, isProminent: boolean, choiceAbove: number | undefined): Marker | undefined {
  if (isHeadingRow(text) || FURNITURE.test(text)) return { role: 'furniture', length: 0, style: '' };
  const letter = letterMarker(text);
  // "F:" is a choice after E, and a German question anywhere else.
  if (choiceAbove && letter?.place === choiceAbove + 1) return letter;
  const marker = labelMarker(text, isProminent) ?? letter ?? numberMarker(text);
  const key = choiceAbove && !marker ? KEY_BELOW_CHOICES.exec(text) : null;
  return key ? { role: 'answer', length: key[0].length, style: 'label' } : marker;
}
