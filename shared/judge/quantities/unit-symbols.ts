// What one symbol or name of a unit means. js-quantities gives the sizes and dimensions. Its parser is not used on what
// people type, because it knows few plurals and reads "pin" as a pico-inch.

import type Qty from 'js-quantities';
import { onDemand } from '../../core/on-demand.ts';
import { remembered } from '../../core/remembered.ts';
import { editDistance } from '../spelling/edits.ts';
import { isRealWord } from '../words/dictionary.ts';

export interface Unit {
  /** In the base units of its dimension. */
  size: number;
  /** The power of each base unit. */
  dimension: Record<string, number>;
  /** Where the zero of a temperature scale is, in kelvins. */
  zero?: number | undefined;
}

const library = onDemand<typeof Qty>(() => require('js-quantities'));

const SMALL = ['deci', 'centi', 'milli', 'micro', 'nano', 'pico', 'femto'];
const LARGE = ['kilo', 'mega', 'giga', 'tera', 'peta'];

/** The prefixes that each unit is used with. Since nobody means a millibyte or a megalitre, "mb" and "ML" are clear. */
const PREFIXED: [units: string, prefixes: string[]][] = [
  ['meter gram second watt joule newton pascal volt ohm', [...SMALL, ...LARGE]],
  ['ampere coulomb farad henry tesla', ['milli', 'micro', 'nano']],
  ['farad coulomb', ['pico']],
  ['Wh Ah electronvolt sievert gray becquerel', ['milli', 'micro', ...LARGE]],
  ['liter mole molar bar', SMALL],
  ['hertz byte bit bps', LARGE],
  ['ampere liter mole calorie dalton parsec', ['kilo']],
  ['liter pascal', ['hecto']],
];

/** The library's other units that a school meets. The rest would turn words such as "points" and "cells" into units. */
const UNPREFIXED = `inch foot yard mile naut-mile furlong fathom angstrom AU light-year AMU metric-ton short-ton pound
  ounce stone carat hectare acre gallon quart pint fluid-ounce tablespoon teaspoon mph knot minute hour day week
  fortnight year decade century mmHg torr atm psi weber btu horsepower radian degree arcminute arcsecond rpm bpm candela
  lumen lux decibel percent ppm ppb`;

const CELSIUS: Unit = { size: 1, dimension: { kelvin: 1 }, zero: 273.15 };
const FAHRENHEIT: Unit = { size: 5 / 9, dimension: { kelvin: 1 }, zero: (459.67 * 5) / 9 };
const KELVIN: Unit = { ...CELSIUS, zero: 0 };

function money(currency: string, size = 1): Unit {
  return { size, dimension: { [currency]: 1 } };
}

/** Spellings that the library lacks, and further meanings of those that it has. A text is in the library's notation. */
const MORE: [spellings: string, ...meanings: (Unit | string)[]][] = [
  ['K °K kelvin', KELVIN],
  ['°C C c celsius centigrade', CELSIUS],
  ['°F F fahrenheit', FAHRENHEIT],
  ['°', 'degree'],
  ['‰', '0.1 percent'],
  ['ha', 'hectare'],
  ['ltr', 'liter'],
  ['cc', 'milliliter'],
  ['kilo', 'kilogram'],
  ['gm', 'gram'],
  ['micron', 'micrometer'],
  ['lx', 'lux'],
  ['au', 'AU'],
  ['kph kmh kmph', 'km/h'],
  ['mps', 'm/s'],
  ['month', `${1 / 12} year`],
  ['millennium millennia', '1000 year'],
  ['ton', 'tonne', '2240 pound'],
  ['gal gallon', 'gallon-imp'],
  ['pint', 'pint-imp'],
  ['calorie', 'kilocalorie'],
  ['$ USD dollar', money('$')],
  ['€ EUR euro', money('€')],
  ['£ GBP pound quid', money('£')],
  ['₹ INR Rs rupee', money('₹')],
  ['¥ JPY CNY yen yuan', money('¥')],
  ['¢ c cent', money('$', 0.01), money('€', 0.01)],
  ['p penny pence', money('£', 0.01)],
];

/** A name, unlike a symbol, may have any case and a plural. */
function isName(spelling: string): boolean {
  return /^[a-z]{4}|^(amp|ohm|bar|day|ton|bit|sec|min|hr|yr|lb|deg|gm)$/i.test(spelling) && !/.[A-Z]/.test(spelling);
}

interface Spellings {
  exact: Map<string, (Unit | string)[]>;
  /** The exact spellings, by their lower case. */
  cased: Map<string, string[]>;
}

const spellings = onDemand<Spellings>(() => {
  const exact: Spellings['exact'] = new Map();
  const add = (spelling: string, meanings: (Unit | string)[]): void => {
    const text = spelling.normalize('NFKC');
    const name = text.toLowerCase();
    for (const form of isName(text) ? [name, `${name.replace(/s$/, '')}s`] : [text]) {
      exact.set(form, [...new Set([...(exact.get(form) ?? []), ...meanings])]);
    }
  };
  const aliases = (unit: string): string[] => library().getAliases(unit);

  const plain = [UNPREFIXED, ...PREFIXED.map(([units]) => units)].join(' ').split(/\s+/);
  for (const unit of plain) for (const alias of aliases(unit)) if (alias !== '#') add(alias, [unit]);
  for (const [units, prefixes] of PREFIXED) {
    for (const unit of units.split(' ')) {
      for (const prefix of prefixes) {
        const symbols = prefix === 'micro' ? ['μ', 'u'] : [prefix.charAt(0)];
        const short = LARGE.indexOf(prefix) > 0 ? symbols.map((symbol) => symbol.toUpperCase()) : symbols;
        for (const alias of aliases(unit)) {
          const starts = alias.length > 3 ? [prefix] : isName(alias) ? [prefix, ...short] : short;
          // Where the two make another unit's spelling, that unit keeps it.
          for (const start of starts) if (!exact.has(start + alias)) add(start + alias, [prefix + unit]);
        }
      }
    }
  }
  for (const [forms, ...meanings] of MORE) for (const form of forms.split(' ')) add(form, meanings);

  const cased: Spellings['cased'] = new Map();
  for (const form of exact.keys()) cased.set(form.toLowerCase(), [...(cased.get(form.toLowerCase()) ?? []), form]);
  return { exact, cased };
});

const fromLibrary = remembered((name): Unit => {
  const { scalar, numerator, denominator } = library()(name).toBase();
  const dimension: Unit['dimension'] = {};
  for (const [bases, power] of [[numerator, 1] as const, [denominator, -1] as const]) {
    for (const base of bases.map((tag) => tag.slice(1, -1))) {
      if (base !== '1') dimension[base] = (dimension[base] ?? 0) + power;
    }
  }
  return { size: scalar, dimension };
});

/**
 * The spellings that a word may stand for. One that is a unit as it stands is only that: MW is never mW. Any other has
 * the wrong case or a slip, which is forgiven, except that a small m stays milli where there is such a unit.
 */
function spellingsOf(word: string): string[] {
  const { exact, cased } = spellings();
  if (exact.has(word)) return [word];

  const lower = word.toLowerCase();
  const others = cased.get(lower);
  if (others) {
    const sameStart = others.filter((other) => other[0] === word[0]);
    return sameStart.length > 0 && word !== word.toUpperCase() ? sameStart : others;
  }
  if (lower.length < 6 || lower.length > 20 || isRealWord(lower)) return [];
  const isNear = (name: string): boolean =>
    name[0] === lower[0] && Math.abs(name.length - lower.length) <= 1 && editDistance(name, lower, 1) <= 1;
  return [...exact.keys()].filter(isNear);
}

export function isSpeltExactly(word: string): boolean {
  return spellings().exact.has(word);
}

/** Every unit that a word may mean, the likeliest first. */
export function unitsCalled(word: string): Unit[] {
  const meanings = new Set(spellingsOf(word).flatMap((spelling) => spellings().exact.get(spelling) ?? []));
  return [...meanings].map((meaning) => (typeof meaning === 'string' ? fromLibrary(meaning) : meaning));
}
