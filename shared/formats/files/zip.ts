import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { LIMITS } from '../../core/limits.ts';
import { Refusal, refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/opening.ts';

const MOST_ENTRIES = 5000;
/** The most text that is taken out of a zip: 600 letters for each question of the largest pack. */
const MOST_LETTERS = 600 * LIMITS.packQuestions;
/** Each line or tag of a text is tidied by itself, which takes as long as this many letters do. */
const LETTERS_A_PIECE = 10;

/** A zip whose directory has been read. An entry is unpacked only when it is asked for, by its name in any case. */
export interface Zip {
  /** The size that each entry states for itself, by its name in lower case. Together they are within the limit. */
  sizes: ReadonlyMap<string, number>;
  /** The names in lower case that fit the pattern. */
  find(pattern: RegExp): string[];
  has(name: string): boolean;
  /** An entry piece by piece. One that is missing, or is not of its stated size, is refused as damaged. */
  pieces(name: string): AsyncIterable<Uint8Array>;
  bytes(name: string): Promise<Uint8Array>;
  /** An entry that is in UTF-8. */
  text(name: string): Promise<string>;
}

export function refuseLarge(): never {
  return refuse('too_large', words.tooLarge());
}

export function refuseDamaged(): never {
  return refuse('invalid_file', words.damaged());
}

/** Counts the texts that a reader keeps from a zip, and refuses it when they are more than any pack holds. */
export function letterCounter(): (...texts: string[]) => void {
  let letters = 0;
  return (...texts) => {
    for (const text of texts) {
      letters += text.length;
      if (letters <= MOST_LETTERS)
        letters += LETTERS_A_PIECE * (text.split(/[\n\r<]/, MOST_LETTERS / LETTERS_A_PIECE).length - 1);
      if (letters > MOST_LETTERS) refuseLarge();
    }
  };
}

function refuseFailed(error: unknown): never {
  if (error instanceof Refusal) throw error;
  return refuseDamaged();
}

const keyOf = (name: string): string => name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();

async function listEntries(file: ZipFile): Promise<Map<string, Entry>> {
  if (file.entryCount > MOST_ENTRIES) refuseLarge();
  const entries = new Map<string, Entry>();
  let total = 0;
  for await (const entry of file.eachEntry()) {
    total += entry.uncompressedSize;
    if (total > LIMITS.unzippedBytes) refuseLarge();
    if (entry.isEncrypted()) refuse('invalid_file', words.locked());
    entries.set(keyOf(entry.fileNameRaw.toString()), entry);
  }
  return entries;
}

export async function openZip(bytes: Uint8Array): Promise<Zip> {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // The names are never paths on a disk, so yauzl need not refuse one that starts with a slash.
  const file = await fromBufferPromise(whole, { decodeStrings: false }).catch(refuseFailed);
  const entries = await listEntries(file).catch(refuseFailed);

  async function* pieces(name: string): AsyncIterable<Uint8Array> {
    try {
      yield* await file.openReadStreamPromise(entries.get(keyOf(name)) ?? refuseDamaged());
    } catch (error) {
      refuseFailed(error);
    }
  }

  async function unpack(name: string): Promise<Uint8Array> {
    const content = new Uint8Array(entries.get(keyOf(name))?.uncompressedSize ?? 0);
    let filled = 0;
    for await (const piece of pieces(name)) {
      content.set(piece, filled);
      filled += piece.length;
    }
    return content;
  }

  return {
    sizes: new Map([...entries].map(([name, { uncompressedSize }]) => [name, uncompressedSize])),
    find: (pattern) => [...entries.keys()].filter((name) => pattern.test(name)),
    has: (name) => entries.has(keyOf(name)),
    pieces,
    bytes: unpack,
    text: async (name) => new TextDecoder().decode(await unpack(name)),
  };
}
