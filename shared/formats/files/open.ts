import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/files.ts';
import { decodeText } from '../common/decode.ts';
import type { Sheet } from '../common/reading.ts';
import { readWorkbook } from '../xlsx/read.ts';

/** Files that hold no text we can read, by their first bytes. */
const OTHER_FILES: [start: string, kind: string][] = [
  ['\xd0\xcf\x11\xe0', 'office'],
  ['%PDF', 'pdf'],
  ['{\\rtf', 'richText'],
  ['\x89PNG', 'picture'],
  ['\xff\xd8\xff', 'picture'],
  ['GIF8', 'picture'],
  ['\x1f\x8b', 'compressed'],
];

/** A workbook's sheets, or a text file's text. Any other file is refused, by its kind where that can be told. */
export async function openFile(bytes: Uint8Array): Promise<Sheet[] | string> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04')) return readWorkbook(bytes);
  const other = OTHER_FILES.find(([magic]) => start.startsWith(magic));
  if (other) refuse('invalid_file', words.otherFile({ kind: other[1] }));
  const text = await decodeText(bytes);
  if (text.trim() === '') refuse('invalid_file', words.empty());
  const head = text.slice(0, 2000);
  if (head.replace(/[^\p{Cc}]|\s/gu, '').length > head.length / 10) refuse('invalid_file', words.notText());
  return text;
}
