import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/opening.ts';
import type { Message } from '../../messages/message.ts';

/**
 * The encodings that the detector may choose from: Unicode, and what Excel and Notepad write on Windows in each
 * country. Offered those of DOS, old Macs and Unix too, it misreads twice as many short Western files.
 */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257', 'cp1258'],
  ...['cp874', 'cp932', 'cp949', 'gb18030', 'big5'],
];

/** The web's names for the encodings that the detector calls something else. */
const WEB_NAMES = new Map([
  ['ascii', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  // iconv-lite tells the byte order of a short UTF-16 file better than the detector does.
  ['utf-16-le', 'utf-16'],
  ['utf-16-be', 'utf-16'],
]);

/** The detector's answers that rest on a byte-order mark, or on valid UTF-8, and so are no guess. */
const PROVEN = /^utf-(?:8|8-sig|16|32)$/;
/** Below this, even "utf-8" is only the detector's best guess. */
const LEAST_PROOF = 0.8;

export interface Decoded {
  /** Composed, with `\n` between lines, and no byte-order or end mark. */
  text: string;
  /** What it was read as, unless that was UTF-8. */
  encoding?: string | undefined;
  /** Says which encoding was used, if that was a guess. */
  guess?: Message | undefined;
}

/** Refuses a label that names no encoding of text. */
export async function checkEncoding(label: string): Promise<void> {
  const { default: iconv } = await import('iconv-lite');
  // iconv-lite also answers to names that turn bytes into digits, and to what every object inherits.
  if (!iconv.encodingExists(label) || /base64|hex|constructor/i.test(label.replace(/[\W_]/g, ''))) {
    refuse('invalid_request', words.unknownEncoding({ label }));
  }
}

/** A text file's content. A label takes the place of a guess, but cannot overrule what the file proves. */
export async function decodeText(bytes: Uint8Array, label?: string): Promise<Decoded> {
  // Their tables are large, so they are loaded only by a request that reads a file.
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const found = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  const name = found.encoding?.toLowerCase() ?? 'ascii';
  const isProven = PROVEN.test(name) && found.confidence >= LEAST_PROOF;
  const named = isProven ? undefined : label?.toLowerCase();
  const encoding = named ?? WEB_NAMES.get(name) ?? name;

  const decoded = iconv.decode(bytes, encoding);
  const lines = decoded.replaceAll('\ufeff', '').replace(/\r\r?\n|\r/g, '\n');
  const text = (lines.endsWith('\x1a') ? lines.slice(0, -1) : lines).normalize('NFC');
  // A page may declare an encoding and then use nothing but ASCII, which is UTF-8 too.
  const isAscii = decoded.length === bytes.length && !/\P{ASCII}/u.test(decoded);
  if (/^utf-?8$/.test(encoding) || (isAscii && !named)) return { text };
  return { text, encoding, guess: named || isProven ? undefined : words.guessedEncoding({ encoding }) };
}
