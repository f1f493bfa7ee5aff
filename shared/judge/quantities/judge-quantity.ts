import words from '../../messages/en/server/judge.ts';
import own from '../../messages/en/server/quantities.ts';
import type { Judgement } from '../contract/judgement.ts';
import { answersOf, type Key, type Tolerance } from '../contract/key.ts';
import { readKey } from '../rules/keys.ts';
import { compareUnits } from './bare-units.ts';
import { compare, FINDINGS, type Finding } from './compare.ts';
import { namesAnotherGenotype } from './genotypes.ts';
import { asWritten } from './pieces.ts';
import { isSamePoint } from './points.ts';
import type { Quantity } from './quantity.ts';
import { addsNothing, beginsWithItsNumber, lacksNothing } from './sentence.ts';
import { namesAnotherSubstance } from './substances.ts';
import { Wording } from './wording.ts';

const REASONS = { ...words, ...own };
const NEAR_MISSES: (Finding | 'decoy')[] = ['echo', 'notation', 'asked', 'capitals', 'decoy'];

/** A double is exact to only 15 digits, so a longer number is compared as text. */
const TOO_LONG = /[1-9](?:[ ,.']?\d){14,}[ ,.']?[1-9]/;
const ASKS_FOR_AN_AMOUNT = /\b(how|calculate)\b/;
const ASKS_FOR_A_NAME = /\b(who|whose|which|film|movie|song|album|band|title)\b/;
const ASKS_FOR_ALGEBRA = /\b(simplify|expand|expression|differentiate|derivative|factori[sz]e|in terms of)\b/;

function rank(finding: Finding): number {
  return FINDINGS.indexOf(finding);
}

function isRight(finding: Finding | 'decoy'): boolean {
  return finding !== 'decoy' && rank(finding) <= rank('within');
}

function verdict(finding: Finding | 'decoy'): Judgement {
  const near = NEAR_MISSES.includes(finding);
  return { right: isRight(finding), reason: REASONS[finding](), near, plain: finding === 'same' };
}

/** Whether a key may be a name or a term that only looks like a quantity: 3M, 4K, 1960s, 5 pm, 50 Cent, or 6m in algebra. */
function mayBeName({ number, unit, form }: Quantity, question: Wording): boolean {
  const [first] = unit;
  if (!first) return false;
  const written = `${asWritten(number)}${first.isAttached ? '' : ' '}${first.text}`;
  if (/^\d{3}0s$|^(\d|1[0-2])([.,]\d\d)? ?pm$/i.test(written)) return true;
  if (question.says(ASKS_FOR_AN_AMOUNT)) return false;
  if (/^[A-Z][a-z]{2}/.test(first.text)) return question.says(ASKS_FOR_A_NAME);
  if (form === 'words' || !first.isAttached || !/^[a-z]$/i.test(first.text)) return false;
  return question.says(ASKS_FOR_ALGEBRA) || (unit.length === 1 && /^\d+[KMBTbcdfntuvy]$|^\d0s$|^\d[ps]$/.test(written));
}

/** In algebra the letter of 6m or 3x is not a unit, and may not be left off. */
function lacksItsUnknown(key: Quantity, given: Quantity, question: Wording): boolean {
  const isTerm = /^[a-z]$/.test(asWritten([...key.unit, ...key.after]));
  return isTerm && given.unit.length + given.after.length === 0 && question.says(ASKS_FOR_ALGEBRA);
}

/** What follows the working in "F = ma = 6 N" or "7 x 8 = 56". The unknown of a plain "x = 5" is kept. */
function withoutWorking(response: string, keys: Quantity[]): string {
  const [, working = '', result = response] = /^(.*)=([^=]+)$/.exec(response) ?? [];
  const steps = working.split('=').map((step) => step.trim());
  // "x + 1 = 5" says that x is something else, and a bare number among the steps is a second answer.
  const isEquation = steps.length === 1 && keys.some(({ unknown }) => unknown && working.includes(unknown));
  const hasTwoAnswers = /\b(or|and)\b|[,;] /.test(working) || steps.some((step) => /^-?[\d.,]+$/.test(step));
  return /[=*×/÷+^²³]|\d ?[-x] ?\d/.test(working) && !isEquation && !hasTwoAnswers ? result : response;
}

/** Each form of a key. Brackets hold optional parts, as in "100 °C (212 °F)", and a limit needs no "up to". */
function formsOf(answer: string): string[] {
  return /[([]| or | \/ /.test(answer) ? [answer, ...readKey(answer)] : [answer.replace(/^up to /i, '')];
}

/** What a response is to one key. Nothing, if words on either side leave it to the rules for text. */
function find(
  key: Quantity,
  given: Quantity,
  question: Wording,
  tolerance: Tolerance | undefined,
): Finding | undefined {
  if (lacksItsUnknown(key, given, question)) return 'figure';
  if (!addsNothing(given, key, question) || !lacksNothing(given, key, question)) return undefined;
  if (key.unknown && given.unknown && key.unknown !== given.unknown) return undefined;

  const finding = compare(key, given, question, tolerance);
  // Where the key has no unit, what looks like one may be just a word of the question. A per cent sign is not.
  if (finding === 'unit' && key.units.length === 0 && asWritten(given.unit) !== '%') return undefined;
  // Words for words are a matter of spelling and gender, unless they are another number.
  if (key.isForeign && given.form === 'words' && finding !== 'figure' && key.units.length === 0) return undefined;
  const isSure = given.units.length > 0 && isRight(finding) && finding !== 'converted';
  return isSure || tolerance !== undefined || !mayBeName(key, question) ? finding : undefined;
}

function judgeNumbers(key: Key, answers: string[], response: string, question: Wording): Judgement | undefined {
  const read = (text: string): Quantity[] =>
    formsOf(text)
      .flatMap((form) => question.read(form) ?? [])
      .filter(beginsWithItsNumber);
  const byAnswer = answers.map(read);
  const all = byAnswer.flat();
  const given =
    all.length > 0 && !TOO_LONG.test(`${key.answer} | ${response}`) && question.read(withoutWorking(response, all));
  if (!given) return undefined;

  // A bare number among the keys lets the unit be left off. It does not let another be put on.
  const withUnits = all.filter(({ units }) => units.length > 0);
  const keys = given.units.length > 0 && withUnits.length > 0 ? withUnits : all;
  const findings = keys.map((one) => find(one, given, question, key.tolerance));
  const [best] = findings.filter((finding) => finding !== undefined).sort((one, other) => rank(one) - rank(other));
  if (!best) return undefined;

  if (isRight(best)) {
    const decoys = (key.decoys ?? []).flatMap(read).map((decoy) => find(decoy, given, question, undefined));
    return verdict(decoys.some((finding) => finding && rank(finding) < rank(best)) ? 'decoy' : best);
  }
  // Another of the keys may be a date or a phrase that this number is part of.
  const isOpen = byAnswer.some(({ length }) => length === 0) || findings.includes(undefined);
  return isOpen && best === 'figure' ? undefined : verdict(best);
}

/** The verdict, if the key is a quantity, a unit, a point or a substance and the response can be read as one too. */
export function judgeQuantity(key: Key, response: string): Judgement | undefined {
  const answers = answersOf(key);
  if (answers.some((answer) => answer.trim() === response.trim())) return undefined;
  const question = new Wording(key.text, key.language);

  const isOtherByCase = (answer: string): boolean =>
    namesAnotherSubstance(answer, response, question) || namesAnotherGenotype(answer, response, question);
  if (answers.some(isOtherByCase)) return verdict('capitals');
  const asUnit = answers.map((answer) => compareUnits(answer, response, question));
  if (asUnit.some(Boolean)) return verdict(asUnit.includes('form') ? 'form' : 'capitals');
  const points = answers.map((answer) => isSamePoint(answer, response, question));
  if (points.includes(true)) return verdict('form');
  return points.includes(false) ? verdict('figure') : judgeNumbers(key, answers, response, question);
}
