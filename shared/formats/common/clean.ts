import { decodeHTMLStrict } from 'entities';
import { inScript, type Script } from '../../core/scripts.ts';

// Only tags that editors write, so that "x < 3 and y > 2" stays.
// The patterns never backtrack over a text, so that a crafted file cannot make them slow.
const BLOCK_TAG = /<\/?(?:p|div|br|li|ul|ol|tr|td|th|table|tbody|h[1-6]|hr|blockquote|pre)(?:\s[^<>]*)?\/?>/gi;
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

/** Text as it was meant to be read, without the HTML and escapes that other products leave in it. */
export function plainText(text: string): string {
  const unescaped = text.replace(/\\{1,3}(?=["'])/g, '').trim();
  const bare = isMarkup(unescaped) ? withScripts(unescaped).replace(BLOCK_TAG, ' ').replace(INLINE_TAG, '') : unescaped;
  return tidy(decodeHTMLStrict(bare.replace(/&amp;(?=#?\w+;)/g, '&')));
}
