const BYTE_ORDER_MARKS: [encoding: string, bytes: number[]][] = [
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

/** Node 20 reads Windows-1252 as Latin-1, which has control characters where these are. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Line breaks, spaces and digits have a zero for their high byte in UTF-16, whatever the script. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, 4000);
  const zeros = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) <= head.length / 40) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function fromUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const points = Array.from({ length: bytes.length >> 2 }, (_, index) => view.getUint32(index * 4, littleEndian));
  return points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join('');
}

function fromWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
}

function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file that two programs have added to may hold lines of both kinds. */
function lineByLine(bytes: Uint8Array): string {
  const lines: string[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    lines.push(fromUtf8(line) ?? fromWindows1252(line));
    start = end;
  }
  return lines.join('');
}

function decode(bytes: Uint8Array): string {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  const wide = marked?.[0] ?? unmarkedUtf16(bytes);
  if (wide?.startsWith('utf-32')) return fromUtf32(bytes, wide === 'utf-32le');
  if (wide) return new TextDecoder(wide).decode(bytes);
  const utf8 = fromUtf8(bytes);
  if (utf8 !== undefined) return utf8;
  const partlyUtf8 = /[^\0-\x7f\ufffd]/.test(new TextDecoder().decode(bytes));
  return partlyUtf8 ? lineByLine(bytes) : fromWindows1252(bytes);
}

/** A text file as any usual editor saves it: composed, with `\n` between lines, and no byte-order or end mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes)
    .replaceAll('\ufeff', '')
    .replace(/\r\r?\n|\r/g, '\n');
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).normalize('NFC');
}
