import { styleText } from 'node:util';

/** Removes the characters that could move the cursor, set colours or reorder a line. */
export function plain(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
}

/** Like `plain`, but keeps line breaks. Each later line is indented, so that none can pass for one of the game's own. */
export function plainLines(text: string): string {
  return text.split(/\r?\n/).map(plain).join('\n  ');
}

export function paint(style: 'bold' | 'dim' | 'green' | 'red' | 'yellow' | 'cyan', text: string): string {
  const { NO_COLOR, TERM } = process.env;
  return process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb' ? styleText(style, text) : text;
}
