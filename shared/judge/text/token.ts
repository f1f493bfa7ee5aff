/** A word, number or symbol of an answer. */
export interface Token {
  kind: 'word' | 'number' | 'symbol';
  /** Its standard form, in lower case. */
  text: string;
  /** As it was spelt, in lower case. */
  spelt: string;
  capital: boolean;
  /** The value of a number or a Roman numeral. */
  value?: number;
  /** The bare digits of "1,234", "1.234" or "1234". These match, since either mark may separate thousands. */
  digits?: string;
  /** What joined it to the token before: a comma or the like, "in", or "of" or "the". */
  link?: 'list' | 'in' | 'of';
}

export function textOf(tokens: readonly Token[], between = ' '): string {
  return tokens.map(({ text }) => text).join(between);
}

export function spellingOf(tokens: readonly Token[], between = ' '): string {
  return tokens.map(({ spelt }) => spelt).join(between);
}
