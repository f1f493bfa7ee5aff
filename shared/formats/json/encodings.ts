import { type Fields, scalar } from './fields.ts';
import type { Json } from './parse.ts';

type Decoder = (text: string) => string;

const fromBase64: Decoder = (text) =>
  new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
const fromUrl: Decoder = (text) => decodeURIComponent(text.replaceAll('+', ' '));

function attempt(decode: Decoder, text: string): string {
  try {
    return decode(text);
  } catch {
    return text;
  }
}

/** Open Trivia DB can send every text in base64 or URL encoding. An encoded question has no spaces in it. */
export function decoded(fields: Fields): Fields {
  const question = scalar(fields.get('question')) ?? '';
  if (!fields.has('incorrectanswers') || !/^[\w%+/=.~-]+$/.test(question)) return fields;
  // A sum such as "2+2" is not encoded.
  const decoders = /%|\w\+\w+\+[a-z]{2}/i.test(question) ? [fromBase64, fromUrl] : [fromBase64];
  const decode = decoders.find((decoder) => attempt(decoder, question).includes(' '));
  if (!decode) return fields;
  const plain = (value: Json): Json =>
    Array.isArray(value) ? value.map(plain) : typeof value === 'string' ? attempt(decode, value) : value;
  return new Map([...fields].map(([key, value]) => [key, plain(value)]));
}
