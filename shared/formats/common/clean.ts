import { decodeHTMLStrict } from 'entities';
import { inScript, type Script } from '../../core/scripts.ts';

// Only tags that editors write, so that "x < 3 and y > 2" stays.
// The patterns never backtrack over a text, so that a crafted file cannot make them slow.
const BLOCK_TAG = /<\/?(p|div|br|li|ul|ol|tr|td|th|table|tbody|h[1-6]|hr|blockquote|pre)(?:\s[^<>]*)?\/?>/gi;
const INLINE_TAG =
  /<\/?(?:a|b|i|u|s|em|strong|span|font|small|big|code|mark|sub|sup|img)(?:\s+[\w-]+=[^<>]*)?\s?\/?>/gi;

/** Turns `<sup>2</sup>` into "²", and likewise a subscript. */
export function withScripts(html: string): string {
  return html.replace(/<(sup|sub)>([^<>]{1,20})<\/\1>/gi, (_whole, tag: string, inner: string) =>
    inScript(tag.toLowerCase() as Script, inner),
  );
}

/** Whether a text is HTML. A lone tag, as in "What does <p> do?" or the answer "<br>", is the subject and must stay. */
export function isMarkup(text: string): boolean {
  if (/^<[^<>]*>(\s*<\/\w+>)?$/.test(text)) return /^<img\s/i.test(text);
  return /<\/\w+>|<\w+\s+[\w-]+=|<br ?\/>|[^\s"'`(]<br>|<br>[^\s"'`?.,)]/i.test(text);
}

/** Text with its white space tidied and no control characters. */
export function tidy(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\u200b]/gu, '')
    .trim();
}

/** Like `tidy`, but keeps line breaks, the indents after them, and at most one blank line in a row. */
export function tidyLines(text: string): string {
  const lines = text.split(/\r\n?|[\n\v\u2028\u2029]/).map((line) => {
    const words = tidy(line);
    const indent = line.slice(0, line.length - line.trimStart().length);
    return words && indent.replaceAll('\t', '    ').replace(/\s/g, ' ') + words;
  });
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Stands for a block's edge until `htmlLines` has told it from the white space of the HTML's own layout. */
const EDGE = '\u2029';

/** What a block's tag leaves in the text. Cells share their row's line. */
export function gapFor(tag: string): string {
  return /^t[dh]$/i.test(tag) ? ' ' : EDGE;
}

/** The lines of a text that was taken out of `html`. Only tags break them, unless some of it is preformatted. */
export function htmlLines(text: string, html: string): string {
  const neat = /<pre[\s>]/i.test(html) ? (block: string): string => block.trimEnd() : tidy;
  return tidyLines(text.split(EDGE).map(neat).filter(Boolean).join('\n'));
}

function withoutTags(html: string): string {
  const text = withScripts(html).replace(BLOCK_TAG, (_whole, tag: string) => gapFor(tag));
  return htmlLines(text.replace(INLINE_TAG, ''), html);
}

/** Text as it was meant to be read, without the HTML and escapes that other products leave in it. */
export function plainText(text: string): string {
  const unescaped = text.replace(/\\{1,3}(?=["'])/g, '').trim();
  const bare = isMarkup(unescaped) ? withoutTags(unescaped) : unescaped;
  return tidyLines(decodeHTMLStrict(bare.replace(/&amp;(?=#?\w+;)/g, '&')));
}
