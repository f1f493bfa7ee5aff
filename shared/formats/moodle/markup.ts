import { decodeHTMLStrict, escapeUTF8 } from 'entities';
import { Parser } from 'htmlparser2';
import { type Media, mediaSchema } from '../../questions/schema.ts';
import { gapFor, htmlLines, isMarkup, tidy, tidyLines, withScripts } from '../common/clean.ts';

/** `moodle` is the default, which may or may not be HTML. */
export type Format = 'html' | 'markdown' | 'plain' | 'moodle';

export interface Marked {
  source: string;
  format: Format;
}

export interface Content {
  text: string;
  /** Each picture or clip in it, or undefined for one that has no address we can use. */
  media: (Media | undefined)[];
}

const BLOCKS = 'p|div|br|hr|li|ul|ol|dl|dt|dd|table|thead|tbody|tfoot|caption|tr|td|th|h[1-6]|blockquote|pre|center';
const INLINES = 'a|b|i|u|s|em|strong|span|font|small|big|code|tt|kbd|mark|sub|sup|del|ins|strike|abbr|cite|label';
const OTHERS = 'img|audio|video|source|track|iframe|style|script|meta|col|colgroup|figure|figcaption|section|[ow]:\\w+';
const BLOCK = new RegExp(`^(?:${BLOCKS})$`);
/** A "<" that starts no known tag, as in "a<b" and "List<String>". It is escaped, or the parser would swallow it. */
const NOT_A_TAG = new RegExp(`<(?!!--|/?(?:${BLOCKS}|${INLINES}|${OTHERS})(?:\\s[^<>=]*=[^<>]*|\\s*/?)>)`, 'gi');
/** A text with more tags is not parsed, since the parser slows down with depth. No real question has so many. */
const MOST_TAGS = 1000;
/** Nor is a longer one, once the pictures that were pasted into it are taken out. */
const LONGEST = 100_000;
const EMBEDDED = /;base64,[\w+/=]+/g;
/** A question shows only one, so a few are enough to choose from. */
const MOST_MEDIA = 5;
const MEDIA_TAGS = new Map<string, Media['kind']>([
  ['img', 'image'],
  ['audio', 'audio'],
  ['video', 'video'],
]);

function fromHtml(source: string): Content {
  // Most choices have no markup, and a parser for each would double the time of a large file.
  if (!/[<&]/.test(source)) return { text: tidy(source), media: [] };
  const html = withScripts(source).replace(NOT_A_TAG, '&lt;');
  if (html.split('<', MOST_TAGS + 1).length > MOST_TAGS) return { text: source, media: [] };
  const found: Record<string, string | undefined>[] = [];
  let text = '';
  let hidden = 0;
  const hides = (tag: string): number => Number(/^(style|script|audio|video)$/.test(tag));
  new Parser({
    onopentag(tag, { src, alt, title, href }): void {
      const kind = MEDIA_TAGS.get(tag);
      const clip = found.at(-1);
      if (kind) found.push({ kind, url: src, alt: alt || title || undefined });
      else if (tag === 'source' && clip) clip.url ??= src;
      else if (!hidden && (tag === 'iframe' || href?.startsWith('@@'))) found.push({});
      hidden += hides(tag);
      text += BLOCK.test(tag) ? gapFor(tag) : tag === 'sup' ? '^(' : '';
    },
    ontext(more): void {
      if (!hidden) text += more;
    },
    onclosetag(tag): void {
      hidden -= hides(tag);
      text += BLOCK.test(tag) ? gapFor(tag) : tag === 'sup' ? ')' : '';
    },
  }).end(html);
  return {
    text: htmlLines(text.replaceAll('^()', ''), html),
    media: found.slice(0, MOST_MEDIA).map((media) => mediaSchema.safeParse(media).data),
  };
}

function markdownToHtml(source: string): string {
  const prose = (text: string): string =>
    text
      .replace(/!\[([^[\]]*)\]\(([^\s()[\]]+)\)/g, (_, alt, url) => `<img src="${url}" alt="${escapeUTF8(alt)}">`)
      .replace(/\[([^[\]]+)\]\(https?:[^\s()[\]]+\)/g, '$1')
      .replace(/(?<![\w*])(\*{1,3}|_{1,2})(?!\s)([^*_]+)(?<!\s)\1(?![\w*])/g, '$2');
  return source
    .split(/```(?:\w+\n)?([^`]+)```|`([^`]+)`/)
    .map((part = '', index) => (index % 3 ? escapeUTF8(part) : prose(part)))
    .join('');
}

/** The words and media of a text, in any of Moodle's formats. */
export function contentOf({ source: whole, format }: Marked): Content {
  const source = whole.length > LONGEST ? whole.replace(EMBEDDED, '') : whole;
  if (source.length > LONGEST) return { text: source.slice(0, LONGEST), media: [] };
  if (format === 'markdown') return fromHtml(`<pre>${markdownToHtml(source)}</pre>`);
  if (format === 'html' || (format === 'moodle' && isMarkup(source.trim()))) return fromHtml(source);
  return { text: tidyLines(format === 'plain' ? source : decodeHTMLStrict(source)), media: [] };
}
