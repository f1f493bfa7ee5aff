import { strToU8, zipSync } from 'fflate';
import { importPack } from '../../../../shared/formats/packs/import.ts';

export async function read(file, options = {}) {
  const { pack, warnings, ...rest } = await importPack(typeof file === 'string' ? Buffer.from(file) : file, options);
  const said = warnings.map(({ line, message }) => (line ? `${line} ${message}` : message));
  return { ...rest, title: pack.title, questions: pack.questions, warnings: said };
}

export const ANIMALS = [
  { text: 'Which one barks?', answer: 'Dog', choices: ['Cat', 'Dog', 'Hen'] },
  { text: 'Which one moos?', answer: 'Cow', choices: ['Owl', 'Bee', 'Cow'] },
];
export const TYPED = ANIMALS.map(({ text, answer }) => ({ text, answer }));

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006';
const DRAWING = 'http://schemas.openxmlformats.org/drawingml/2006';
const SPACES = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  `xmlns:r="${OFFICE}/relationships" xmlns:m="${OFFICE}/math"`,
  `xmlns:wp="${DRAWING}/wordprocessingDrawing" xmlns:a="${DRAWING}/main" xmlns:pic="${DRAWING}/picture"`,
].join(' ');
const level = (at, format) => `<w:lvl w:ilvl="${at}"><w:numFmt w:val="${format}"/></w:lvl>`;
const list = (id, levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels}</w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;

export const run = (text, looks = '') => `<w:r><w:rPr>${looks}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (content, settings = '') =>
  `<w:p><w:pPr>${settings}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
/** List 1 has numbers with letters below them, and list 2 has letters alone. */
export const listed = (content, id, at = 0) =>
  paragraph(content, `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>`);
export const picture = (name) =>
  `<w:r><w:drawing><wp:inline><wp:docPr descr="An animal"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="${name}"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
export const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

export function docx(body, media = {}) {
  const links = Object.keys(media).map(
    (name) => `<Relationship Id="${name}" Type="${OFFICE}/relationships/image" Target="media/${name}"/>`,
  );
  const parts = {
    'word/document.xml': `<w:document ${SPACES}><w:body>${[body].flat(2).join('')}</w:body></w:document>`,
    'word/numbering.xml': `<w:numbering ${SPACES}>${list(1, level(0, 'decimal') + level(1, 'lowerLetter'))}${list(2, level(0, 'upperLetter'))}</w:numbering>`,
    'word/_rels/document.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links.join('')}</Relationships>`,
    ...Object.fromEntries(Object.entries(media).map(([name, bytes]) => [`word/media/${name}`, bytes])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}
