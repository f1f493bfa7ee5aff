import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/opening.ts';
import { decodeText } from './decode.ts';
import { refuseIfBinary } from './unread.ts';
import { openZip, type Zip } from './zip.ts';

export type Opened = { zip: Zip } | { zip?: undefined; text: string };

/** A zip, or a text file's text. Any other file is refused, by its kind where that can be told. */
export async function openFile(bytes: Uint8Array): Promise<Opened> {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') return { zip: await openZip(bytes) };
  refuseIfBinary(bytes);
  const text = await decodeText(bytes);
  if (text.trim() === '') refuse('invalid_file', words.empty());
  const head = text.slice(0, 2000);
  if (head.replace(/[^\p{Cc}]|\s/gu, '').length > head.length / 10) refuse('invalid_file', words.notText());
  return { text };
}
