// Chemical symbols and formulas, in which a capital letter starts a new element: Co is cobalt, and CO is a gas.
import { fold } from '../text/fold.ts';
import { wordSet } from '../words/vocabulary.ts';
import type { Wording } from './wording.ts';

const ELEMENTS = wordSet(`H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br
  Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os
  Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv
  Ts Og`);

const ASKS_FOR_A_FORMULA = /s[iy]mbol|formul|formel|символ|формул|記 号|化 学/;
const ABOUT_CHEMISTRY =
  /element|chemi|chimi|quimi|compound|molecul|\bgas|oxid|metal|acid|\bions?\b|\batom|periodic|react/;
const ASKS_YES_OR_NO = /^(¿ )?(is|are|was|were|do|does|did|can|has|have|will|es)\b/;
/** These are more often words than elements. */
const ALSO_WORDS = wordSet('no si in at as he be am la');

/** The elements that a text names, if it is a formula as it stands. */
function elementsOf(text: string): string[] | undefined {
  if (!/^(?:[A-Z][a-z]?|[\d()^+·.-])+$/.test(text)) return undefined;
  const symbols = text.match(/[A-Z][a-z]?/g) ?? [];
  return symbols.length > 0 && symbols.every((symbol) => ELEMENTS.has(symbol)) ? symbols : undefined;
}

function isMeantAsFormula(key: string, question: Wording): boolean {
  const isWord = ALSO_WORDS.has(key.toLowerCase());
  if (/\d/.test(key) || question.pieces.length === 0) return !isWord;
  if (question.says(ASKS_YES_OR_NO)) return false;
  return question.says(ASKS_FOR_A_FORMULA) || (!isWord && question.says(ABOUT_CHEMISTRY));
}

/**
 * Whether the response has the key's letters, in a case that makes other elements of them. Case that makes no formula
 * is forgiven, as in "nacl" and "NACL". So is the capital that a phone puts on "Co2", unless it leaves just a symbol.
 */
export function namesAnotherSubstance(answer: string, response: string, question: Wording): boolean {
  const key = fold(answer);
  if (!elementsOf(key)) return false;
  const typed = fold(response)
    .split(' ')
    .map((word) => word.replace(/[.,!?]$/, ''))
    .find((word) => word.toLowerCase() === key.toLowerCase());
  if (!typed || typed === key || !elementsOf(typed)) return false;

  const hasPhoneCapital = /^[A-Z][^A-Z]*$/.test(typed) && !ELEMENTS.has(typed);
  return !hasPhoneCapital && isMeantAsFormula(key, question);
}
