import { share } from '../../core/lists.ts';
import { itemsIn } from '../common/kinds.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, columnOf, filled, folded } from '../common/rows.ts';
import { listReader } from './cells.ts';

/** How a column says which choice is right. */
export type Scheme = 'text' | 'letter' | 'fromOne' | 'fromZero';

/** A row's choices, with a blank for each that is not filled in, and what it says of the right one. */
interface Keyed {
  choices: string[];
  key: string;
}

type ChoiceReader = (row: Row) => string[];

const LABEL = /^(?:[([（]?([a-h])(?:[)\]:、．：）]|\.(?!\w\.)| [-–] )|\(?([1-8])(?:\)|[.:] ))\s*(?=\S)/i;
const KEY_WORD =
  /\b(?:option|opt|op|choice|answer|ans|opcion|respuesta|reponse|choix|antwort|alternative)[ _]?(?=[a-h\d]\b)/g;
/** "Choice 2" is a place whatever the other rows do, and even among choices that are numbers. */
const BY_HEADING = /^(?:choice|option) \d/i;
const ONE_PLACE = /^\(?(?:[a-z]|\d\d?)(?:[.,]0+|[.)])?$/i;
const STAR = /^\*(?!\*)\s*(?=\S)|(?<=[^*])\*$|\((?:correct|richtig|correcta?e?)\)$|^[✓✔]|[✓✔]$|(?<=.)[_|:] ?true$/i;
const UNSTARRED = /[_|:] ?false$/i;

function labelOf(choice: string): number {
  const [, letter, digit] = LABEL.exec(choice) ?? [];
  return letter ? letter.toLowerCase().charCodeAt(0) - 97 : Number(digit ?? 0) - 1;
}

/** The choices without their "A." or "(b)", and in the order of those. A single "A. Lincoln" is left as it is. */
export function unlabelled(choices: string[]): string[] {
  const labels = choices.map(labelOf);
  const bare = (choice: string): string => choice.replace(LABEL, '');
  const inPlace = labels.filter((label, place) => label === place).length;
  if (choices.length > 2 && choices.length < 9 && labels.every((_, place) => labels.includes(place))) {
    return labels.map((_, place) => bare(choices[labels.indexOf(place)] ?? ''));
  }
  if (inPlace < 2 || inPlace < filled(choices).length - 1) return choices;
  return choices.map((choice, place) => (labels[place] === place ? bare(choice) : choice));
}

/** Reads a row's choices from their columns, or from the list in their one column. */
export function choiceReader(sample: Row[], columns: number[]): ChoiceReader {
  if (columns.length !== 1) return (row) => columns.map((column) => cellAt(row, column));
  const list = listReader(columnOf(sample, columns[0]), true);
  return (row) => list(cellAt(row, columns[0]));
}

const loose = (text: string): string => folded(text).replace(/\.$/, '').replaceAll(' & ', ' and ');

function byOneText({ choices, key }: Keyed): number[] {
  for (const wanted of key ? new Set([key, key.replace(LABEL, '')]) : []) {
    if (choices.includes(wanted)) return [choices.indexOf(wanted)];
    const bare = loose(wanted);
    // Folding is slow, and changes a text's length by little.
    const isNear = (choice: string): boolean =>
      choice !== '' && Math.abs(choice.length - wanted.length) < 4 + wanted.length / 2;
    const alike = choices.flatMap((choice, place) => (isNear(choice) && loose(choice) === bare ? place : []));
    if (alike.length === 1) return alike;
  }
  return [];
}

/** A key that is no choice's text may be a list of them. */
function byText(row: Keyed): number[] {
  const whole = byOneText(row);
  const items = whole.length > 0 ? [] : itemsIn(row.key, (key) => byOneText({ ...row, key }).length > 0);
  const places = items.length > 1 ? items.map((key) => byOneText({ ...row, key })[0] ?? -1) : whole;
  return places.includes(-1) ? [] : places;
}

/** "AC" is A and C. Letters out of order may be a word, such as "BAD", unless they put all of the choices in order. */
function spacedLetters({ choices, key }: Keyed): string {
  const letters = /^[A-H]{2,8}$/.test(key) ? [...key] : [];
  const sorted = [...new Set(letters)].sort().join('');
  const isList = sorted === key || (sorted.length === key.length && key.length === filled(choices).length);
  return isList ? letters.join(' ') : key;
}

function byPlace(row: Keyed, scheme: Scheme): number[] {
  const { choices, key } = row;
  if (key.length > 300) return [];
  const signs = folded(spacedLetters(row))
    .replace(KEY_WORD, '')
    .replace(/^(\d)[.,]0+$/, '$1')
    .split(/[\s,;.，、&+/|()[\]"':>→]+|(?<=\w ?)-|\b(?:and|und|et|y)\b/)
    .filter(Boolean);
  const places = signs.map((sign) => {
    if (scheme === 'letter') return /^[a-z]$/.test(sign) ? sign.charCodeAt(0) - 97 : -1;
    return /^\d\d?$/.test(sign) ? Number(sign) - Number(scheme === 'fromOne') : -1;
  });
  if (!places.every((place) => choices[place])) return [];
  // A key such as "1-2", "AB" or "A and C" may be a choice itself.
  return !ONE_PLACE.test(key) && choices.map(loose).includes(loose(key)) ? [] : [...new Set(places)];
}

export function placesBy(row: Keyed, scheme: Scheme): number[] {
  return scheme === 'text' ? byText(row) : byPlace(row, scheme);
}

/** The places of the right choices. If the column's scheme finds none, another is tried where it is unambiguous. */
export function rightPlaces(row: Keyed, scheme: Scheme): number[] {
  const isByHeading = scheme !== 'fromZero' && BY_HEADING.test(row.key) && byText(row).length === 0;
  const places = placesBy(row, isByHeading ? 'fromOne' : scheme);
  if (places.length > 0) return places;
  const numeric = row.choices.some((choice) => /^-?\d/.test(choice));
  const lettered = row.choices.some((choice) => choice.length === 1);
  const others: Scheme[] = ['text'];
  if (!lettered) others.push('letter');
  if (!numeric && scheme !== 'fromZero') others.push('fromOne');
  return others.map((other) => placesBy(row, other)).find((found) => found.length > 0) ?? [];
}

export interface Fit {
  scheme: Scheme;
  /** The share of rows in which the key names a choice. */
  share: number;
  /** Another scheme that fits as many rows, and gives other answers. */
  rival: Scheme | undefined;
}

/** The scheme by which the key column fits most rows. `known` is how a template or the headings say that it counts. */
export function fitScheme(sample: Row[], keyPlace: number | undefined, choicesOf: ChoiceReader, known?: Scheme): Fit {
  const rows = sample
    .map((row) => ({ key: cellAt(row, keyPlace), choices: unlabelled(choicesOf(row)) }))
    .filter(({ key, choices }) => key && filled(choices).length > 0);
  const schemes: Scheme[] = ['text', 'letter', 'fromOne', 'fromZero'];
  const fits = schemes.map((scheme) => ({ scheme, share: share(rows, (row) => placesBy(row, scheme).length) }));
  const top = Math.max(...fits.map((fit) => fit.share));
  const tied = fits.filter((fit) => fit.share === top).map((fit) => fit.scheme);
  const isKept = fits.some((fit) => fit.scheme === known && fit.share >= (known === 'fromOne' ? top / 2 : top));
  if (known && isKept) return { scheme: known, share: 1, rival: undefined };
  const [scheme = 'text', ...others] = tied;
  const open = rows.filter(({ key }) => !BY_HEADING.test(key));
  const rival = others.find((other) => open.some((row) => `${placesBy(row, other)}` !== `${placesBy(row, scheme)}`));
  const named = share(rows, (row) => rightPlaces(row, scheme).length);
  return { scheme, share: Math.max(top, named), rival };
}

/** For choices of which the right one is marked with a star, a tick or "_true". */
export function starred(choices: string[]): Keyed {
  const key = choices.flatMap((choice, place) => (STAR.test(choice) ? place + 1 : [])).join(',');
  return { key, choices: unlabelled(choices.map((choice) => choice.replace(STAR, '').replace(UNSTARRED, '').trim())) };
}

export function areStarred(rows: string[][]): boolean {
  const marksSome = (choices: string[]): boolean =>
    choices.some((choice) => STAR.test(choice)) && filled(choices).some((choice) => !STAR.test(choice));
  return share(rows, marksSome) > 0.6;
}
