const FUNCTIONS = /sin|cos|tan|log|sqrt/g;

/** In algebra every sign and bracket counts, and no letter is an article or a numeral. */
export function isFormula(folded: string): boolean {
  if (/\p{L}{4}|\bk?m(\/[hs]|\^[23])/u.test(folded.replace(FUNCTIONS, ''))) return false;
  return (
    /[=<>≤≥≠^√]|^(\d+|n)!$/.test(folded) ||
    (/\S ?[-+*/×÷(] ?\S/.test(folded) &&
      /(?<!\p{L})[a-z](?!\p{L})/u.test(folded) &&
      !/\p{L}{3}/u.test(folded.replace(FUNCTIONS, '')))
  );
}

/** The terms of a sum, or the brackets of a product, in one order. Anything that mixes the two is left as it is. */
function inOrder(side: string): string {
  if (/^(\([^()]+\))+$/.test(side))
    return side
      .split(/(?=\()/)
      .sort()
      .join('');
  return /[(|[]/.test(side)
    ? side
    : side
        .replace(/^(?![-+])/, '+')
        .split(/(?<=[^*/^])(?=[-+])/)
        .sort()
        .join('');
}

export function plainFormula(folded: string): string {
  return folded
    .toLowerCase()
    .replace(/ ?squared/g, '^2')
    .replace(/ ?cubed/g, '^3')
    .replaceAll('equals', '=')
    .replace(/sqrt|(?:the )?(?:square )?(?<!cube )root(?: of)?/g, '√')
    .replaceAll('pi', 'π')
    .replaceAll('>=', '≥')
    .replaceAll('<=', '≤')
    .replaceAll('÷', '/')
    .replace(/\s|[?.]$/g, '')
    .replace(/[×·]/g, '*')
    .replace(/√\((\w+)\)/g, '√$1')
    .replace(/\*(?=[a-zπ(√])|(?<=[a-z])\^(?=\d)/g, '')
    .replace(/[^=<>≤≥≠→:,]+/g, inOrder);
}
