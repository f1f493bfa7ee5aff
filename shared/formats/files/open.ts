import { Refusal, refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/opening.ts';
import { checkEncoding, type Decoded, decodeText } from './decode.ts';
import { refuseIfBinary } from './unread.ts';
import { openZip, type Zip } from './zip.ts';

export type Opened = ({ zip: Zip } & Omit<Decoded, 'text'>) | ({ zip?: undefined } & Decoded);

/**
 * A zip, or a text file's text. Any other file is refused, by its kind where that can be told. The label of an
 * encoding is for text only, since what is in a zip is always UTF-8.
 */
export async function openFile(bytes: Uint8Array, label?: string): Promise<Opened> {
  if (label !== undefined) await checkEncoding(label);
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') return { zip: await openZip(bytes) };
  refuseIfBinary(bytes);
  const decoded = await decodeText(bytes, label);
  const { text, encoding } = decoded;
  if (text.trim() === '') refuse('invalid_file', words.empty());
  const head = text.slice(0, 2000);
  if (head.replace(/[^\p{Cc}]|\s/gu, '').length > head.length / 10)
    refuse('invalid_file', words.notText(), encoding ? { encoding } : undefined);
  return decoded;
}

/** Reads an opened file, and adds its encoding to the result or to the refusal, which a wrong one may have caused. */
export async function withEncoding<Result extends object>(
  { encoding }: Opened,
  read: () => Promise<Result>,
): Promise<Result & Pick<Decoded, 'encoding'>> {
  if (!encoding) return read();
  try {
    return { ...(await read()), encoding };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, error.words, { ...error.extras, encoding }) : error;
  }
}
