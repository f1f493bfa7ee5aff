import words from '../../../messages/en/server/formats/documents.ts';
import type { Message } from '../../../messages/message.ts';
import type { Draft } from '../../common/reading.ts';
import { excerpt } from '../../common/rows.ts';
import type { Document, Image } from '../sources/blocks.ts';

/** A question's first picture: by its address if it has one, or else as it is in the file. */
export function pictureOf(
  text: string,
  [image, another]: Image[],
  { pictures }: Document,
  warn: (message: Message) => void,
): Pick<Draft, 'media' | 'picture'> {
  if (!image) return {};
  const { source, alt } = image;
  const embedded = pictures?.get(source);
  const isLinked = source.startsWith('https://');
  const quoted = { text: excerpt(text) };
  if (!embedded && !isLinked) {
    warn(!pictures && source.startsWith('word/') ? words.pictureNeedsTeacher(quoted) : words.pictureLeftOut(quoted));
    return {};
  }
  if (another) warn(words.morePictures(quoted));
  return embedded ? { picture: { ...embedded, alt } } : { media: { kind: 'image', url: source, alt } };
}
