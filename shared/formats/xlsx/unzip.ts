import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/files.ts';

const MOST_ENTRIES = 5000;
/** Bytes unpacked at a time. Deflate grows at most a thousandfold, so a zip bomb is stopped within 4 MB. */
const STEP = 4096;

export function refuseLarge(): never {
  return refuse('too_large', words.workbookTooLarge());
}

export function refuseDamaged(): never {
  return refuse('invalid_file', words.workbookDamaged());
}

/** The size that a zip's directory states for each file. Nothing is unpacked. */
export function listZip(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let [entries, total] = [0, 0];
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      total += originalSize;
      if (++entries > MOST_ENTRIES || total > LIMITS.unzippedBytes) refuseLarge();
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** A zip's XML files, by lower-case name. Unpacking stops as soon as one outgrows its stated size. */
export function unzipXml(bytes: Uint8Array, sizes: Map<string, number>): Map<string, string> {
  const wanted = new Map([...sizes].filter(([name]) => /\.(xml|rels)$/i.test(name)));
  const texts = new Map<string, string>();
  const unzip = new Unzip((file) => {
    const size = wanted.get(file.name);
    if (size === undefined) return;
    wanted.delete(file.name);
    const content = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, last) => {
      if (error || filled + chunk.length > size) refuseDamaged();
      content.set(chunk, filled);
      filled += chunk.length;
      if (last && filled < size) refuseDamaged();
      if (last) texts.set(file.name.replaceAll('\\', '/').toLowerCase(), new TextDecoder().decode(content));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return wanted.size === 0 ? texts : refuseDamaged();
}
