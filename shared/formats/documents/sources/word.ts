import { zipSync } from 'fflate';
import { LIMITS } from '../../../core/limits.ts';
import { sum } from '../../../core/lists.ts';
import { onDemand } from '../../../core/on-demand.ts';
import { refuse } from '../../../core/problem.ts';
import words from '../../../messages/en/server/formats/documents.ts';
import { MEDIA_TYPES } from '../../../questions/media.ts';
import type { Embedded } from '../../common/reading.ts';
import { refuseDamaged, type Zip } from '../../files/zip.ts';
import { type Document, isVivid, UNREADABLE } from './blocks.ts';
import { htmlDocument } from './html.ts';

const mammoth = onDemand<typeof import('mammoth')>(() => require('mammoth'));

const BODY = /^word\/document\d*\.xml$/;
const PARTS =
  /^(?:\[content_types\]\.xml|_rels\/\.rels|word\/(?:document\d*|styles|numbering)\.xml|word\/_rels\/document\d*\.xml\.rels)$/;
/** mammoth builds the whole tree, at about a kilobyte for each element or attribute. */
const MOST_NODES = 120_000;
const MOST_XML_BYTES = 20 * 1024 * 1024;
const STYLES = ['highlight => mark', 'u => u', "p[style-name='Title'] => h1:fresh"];

/** The TeX for the start and the end of each part of an equation that school papers commonly have. */
const TEX = new Map([
  ['f', ['\\frac', '']],
  ['num', ['{', '}']],
  ['den', ['{', '}']],
  ['e', ['{', '}']],
  ['sup', ['^{', '}']],
  ['sub', ['_{', '}']],
  ['rad', ['\\sqrt', '']],
  ['d', ['(', ')']],
]);
/** Sums, matrices, binomials, accents, cube roots and brackets that are not round. */
const BEYOND_TEX =
  /<m:(?:nary|m|acc|bar|func|lim\w+|eqArr|groupChr|sPre|begChr|sepChr)[ >]|<m:deg>(?!<\/)|noBar|<\/m:e><m:e>/;

function equationAsRun(equation: string): string {
  const tex = equation.replace(
    /<(\/?)(?:m:(\w+)(?=>))?[^<>]*>/g,
    (_tag, end, name) => TEX.get(name)?.[end ? 1 : 0] ?? '',
  );
  const text = BEYOND_TEX.test(equation) ? UNREADABLE : tex.includes('{') ? `\\(${tex.replaceAll('%', '\\%')}\\)` : tex;
  return `<w:r><w:t>${text}</w:t></w:r>`;
}

/** mammoth leaves out some of what a quiz depends on, so that is first put in terms which it keeps. */
const REWRITES: [pattern: RegExp, replacement: (found: string) => string][] = [
  // It makes one list of numbered questions and lettered choices, but keeps bullets apart.
  [/(?<=<w:numFmt w:val=")(?:\w{5}Letter|russian\w{5})/g, () => 'bullet'],
  // The right choice is as often red as it is highlighted.
  [
    /<w:(?:color|shd) [^<>]*\/>/g,
    (tag) => (isVivid(/(?:<w:color w:val|w:fill)="(\w+)/.exec(tag)?.[1] ?? '') ? '<w:highlight w:val="yellow"/>' : ''),
  ],
  [/<m:oMath>(?:(?!<m:oMath>).)*?<\/m:oMath>/gs, equationAsRun],
  [
    /<w:object\b(?:(?!<w:object\b).)*?<\/w:object>/gs,
    (object) => (object.includes('ProgID="Equation') ? `<w:t>${UNREADABLE}</w:t>` : object),
  ],
  [/<\/?m:oMathPara>|<w:(?:footnote|endnote|comment)Reference [^<>]*\/>/g, () => ''],
  // Most of a file is fonts, spacing and the history of its editing, which would only use up the nodes allowed.
  [
    /<w:(?:rFonts|sz|szCs|bCs|iCs|lang|spacing|ind|jc|proofErr|lsdException|kern|noProof)\b[^<>]*\/>| w(?::rsid\w*|14:(?:para|text)Id)="\w*"/g,
    () => '',
  ],
];

function countNodes(xml: string): number {
  let count = 0;
  for (const _node of xml.matchAll(/<(?!\/)|[=&]/g)) if (++count > MOST_NODES) break;
  return count;
}

/** A zip of only what mammoth needs, whose sizes are known to be true. Each picture holds nothing but its own name. */
async function repacked(zip: Zip): Promise<Buffer> {
  const names = zip.find(PARTS);
  if (sum(names.map((name) => zip.sizes.get(name) ?? 0)) > MOST_XML_BYTES) refuse('too_large', words.wordTooLong());
  const parts = new Map<string, string>();
  for (const name of names) {
    const xml = REWRITES.reduce(
      (text, [pattern, replacement]) => text.replace(pattern, replacement),
      await zip.text(name),
    );
    // The zip's names are in lower case, so the links to them must be too.
    const linked = xml.replace(/ (?:Target|PartName)="[^"]*"/g, (link) =>
      link.replace(/".*/, (path) => path.toLowerCase()),
    );
    parts.set(name.replace('[content_types]', '[Content_Types]'), linked);
  }
  const kept = [...parts.values()];
  if (sum(kept.map(({ length }) => length)) > LIMITS.fileBytes || sum(kept.map(countNodes)) > MOST_NODES)
    refuse('too_large', words.wordTooLong());
  for (const name of zip.find(/(?:^|\/)media\//)) parts.set(name, name);
  const entries = [...parts].map(([name, text]) => [name, Buffer.from(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}

/** The pictures that a page can show, as far as one reply can carry them. */
async function picturesIn(zip: Zip, types: Map<string, string>): Promise<Map<string, Embedded>> {
  const pictures = new Map<string, Embedded>();
  let room = LIMITS.fileBytes;
  for (const [name, type] of types) {
    const size = zip.sizes.get(name) ?? Infinity;
    if (size > room || !type.startsWith('image/') || !MEDIA_TYPES[type]) continue;
    room -= size;
    pictures.set(name, { type, data: Buffer.from(await zip.bytes(name)).toString('base64') });
  }
  return pictures;
}

export async function wordDocument(zip: Zip, withPictures: boolean): Promise<Document | undefined> {
  if (zip.find(BODY).length === 0) return undefined;
  const { convertToHtml, images } = mammoth();
  const types = new Map<string, string>();
  const convertImage = images.imgElement(async (image) => {
    // A picture that is only linked to is not in the file, and mammoth does not fetch it.
    const src = await image.read('utf8').catch(() => 'missing');
    types.set(src, image.contentType ?? '');
    return { src };
  });
  const options = { styleMap: STYLES, convertImage, ignoreEmptyParagraphs: false };
  const { value } = await convertToHtml({ buffer: await repacked(zip) }, options).catch(refuseDamaged);
  return { ...htmlDocument(value), pictures: withPictures ? await picturesIn(zip, types) : undefined };
}
