/** A stretch of text as it was written. `tex` is what stands between the delimiters, if it is maths. */
export interface Piece {
  source: string;
  tex?: string;
  display?: boolean;
}

/** Single dollars follow Pandoc's rule, which leaves money alone: no space just inside them and no digit after. */
const MARKUP = new RegExp(
  [
    String.raw`\\\$`,
    String.raw`\$\$((?:\\.|[^\\$])+)\$\$`,
    String.raw`\\\[(.+?)\\\]`,
    String.raw`\\\((.+?)\\\)`,
    String.raw`\$(?!\s)((?:\\.|[^\\$])*(?:\\[^\s(]|[^\\$\s(]))\$(?!\d)`,
  ].join('|'),
  'gs',
);

/** A letter or digit before the first dollar ("US$", "5$") means money too. */
const BEFORE_MONEY = /[A-Za-z\d$]/;

/** Cuts text into words and maths. */
export function splitTex(text: string): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (let found = MARKUP.exec(text); found; found = MARKUP.exec(text)) {
    const { 0: source, 1: dollars, 2: brackets, 3: parentheses, 4: dollar, index } = found;
    if (dollar && BEFORE_MONEY.test(text.charAt(index - 1))) {
      MARKUP.lastIndex = index + 1;
      continue;
    }
    const display = dollars ?? brackets;
    const tex = display ?? parentheses ?? dollar;
    if (index > from) pieces.push({ source: text.slice(from, index) });
    pieces.push(tex === undefined ? { source: '$' } : { source, tex, display: display !== undefined });
    from = index + source.length;
  }
  if (from < text.length) pieces.push({ source: text.slice(from) });
  return pieces;
}

/** Text without its delimiters, for places where maths cannot be drawn. */
export function plainText(text: string): string {
  return splitTex(text)
    .map(({ source, tex }) => tex?.replace(/\\(?=[a-z])/gi, '') ?? source)
    .join('');
}
