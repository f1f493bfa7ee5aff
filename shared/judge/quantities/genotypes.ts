import type { Wording } from './wording.ts';

const PAIRS = /^(?:([a-z])\1)+$/i;
const ABOUT_GENES = /genot[yi]p|allel|z[yi]go/;

/** Whether the response has the key's letters with other capitals, which are the dominant alleles. Bb is still bB. */
export function namesAnotherGenotype(answer: string, response: string, question: Wording): boolean {
  const [wanted = '', given = ''] = [answer, response].map((text) => text.trim());
  if (!PAIRS.test(wanted) || wanted.toLowerCase() !== given.toLowerCase()) return false;
  return [...wanted].sort().join() !== [...given].sort().join() && question.says(ABOUT_GENES);
}
