// The site's editor loads this file, so it uses no look-behind, which old browsers cannot parse.

const SYMBOLS = new Map(
  Object.entries({
    pi: 'π',
    times: '×',
    cdot: '×',
    div: '÷',
    sqrt: '√',
    le: '≤',
    leq: '≤',
    ge: '≥',
    geq: '≥',
    approx: '≈',
    degree: '°',
    Omega: 'Ω',
    euro: '€',
    pounds: '£',
  }),
);

const LOOKS_LIKE_TEX = /\\[a-z(]|^\$.+\$$|^\$[^$]*[\^_{\\][^$]*\$/;
const STYLE = /\\(?:text(?:rm|bf|it)?|math(?:rm|bf|it)|mbox|operatorname|ce) ?\{([^{}]*)\}/g;
const FRACTION = /(\d?) ?\\[dt]?frac ?(?:\{([^{}]*)\}|(\d))(?:\{([^{}]*)\}|(\d))/g;

/** A digit before a fraction makes a mixed number, and must not run into its top. */
function plainFraction(found: string, whole: string, ...parts: (string | undefined)[]): string {
  const [top, bottom] = [parts[0] ?? parts[1], parts[2] ?? parts[3]];
  const isSpaced = whole !== '' || found.startsWith(' ');
  return `${whole}${isSpaced ? ' ' : ''}{${top}}/{${bottom}}`;
}

/** TeX as somebody would type it, since a key may be written for display. */
export function withoutTex(text: string): string {
  if (!LOOKS_LIKE_TEX.test(text)) return text;
  return text
    .replace(/\\[,;: ]|~|\\q?quad/g, ' ')
    .replace(/\\[()[\]!]|\\(?:left|right|displaystyle)/g, '')
    .replace(/\\([$%])|\$/g, '$1')
    .replace(/\^ ?(?:\\circ|\{\\circ\}) ?/g, '°')
    .replace(/\\mu(?![a-z]) ?(?=\S)/g, 'μ')
    .replace(STYLE, '$1')
    .replace(FRACTION, plainFraction)
    .replace(/_(?=\{?\d)/g, '')
    .replace(/\{(-?[\w.]+|,)\}/g, '$1')
    .replace(/\\([a-z]+)/gi, (_, name: string) => SYMBOLS.get(name) ?? name)
    .replace(/\{/g, '(')
    .replace(/\}/g, ')');
}
