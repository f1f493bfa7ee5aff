/**
 * The encodings that the detector may choose from. Offered every legacy encoding, it takes about a third of short
 * Windows-1252 files for something else.
 */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32', 'windows-1252'];

/** A text file's content: composed, with `\n` between lines, and no byte-order or end mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  // Their tables are large, so they are loaded only by a request that reads a file.
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // iconv-lite tells the byte order of a short UTF-16 file better than the detector does.
  const decoded = iconv.decode(bytes, encoding?.replace(/-[lb]e$/, '') ?? 'utf-8');
  const text = decoded.replaceAll('\ufeff', '').replace(/\r\r?\n|\r/g, '\n');
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).normalize('NFC');
}
