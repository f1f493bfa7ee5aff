import { isObscene } from './obscene.ts';

/** People's names that are, or look like, a listed word. They are written here without accents. */
const REAL_NAME = new RegExp(
  `\\b(${[
    'dick(ie|y)?|dyke|hooker|kike|anala|semen|negron|abbos|dildora|(lie)?bich|fu|fuks(a|ova)?',
    '(\\w{0,6}[lr])?angga\\w*',
    'porn(chai|th?ip|th?ep|pan|sak|siri|pimol|tiwa)|(supa|siri|kanok|ratt?ana|pat?chara|jira|nattha|wara|am|som)porn',
  ].join('|')})\\b`,
  'gi',
);

/** Beside one of these, a word is not meant as a name. */
const LEWD_COMPANY = /\b(a|big|huge|tiny|small|little|hard|ur|your|suck\w*|lick\w*|eat\w*|head|face)\b/i;

function isObsceneAsName(name: string): boolean {
  // A letter at the end is an initial.
  return isObscene(LEWD_COMPANY.test(name.replace(/ \p{L}\.?$/u, '')) ? name : name.replace(REAL_NAME, ' '));
}

/** Like `isObscene`, but Dick and Bích are people, and a nickname may run its words together with capitals. */
export function isObsceneName(name: string): boolean {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '');
  const spaced = plain.replace(/(\p{Ll})(\p{Lu}|\d+$)/gu, '$1 $2');
  return [plain, spaced].some(isObsceneAsName);
}
