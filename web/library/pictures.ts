import { LIMITS } from '../../shared/core/limits.ts';
import type { Picture } from '../../shared/formats/common/contract.ts';
import type { Pack } from '../../shared/questions/schema.ts';

/** The pack, with each picture that has an address as the media of its questions. */
export function withPictures(
  pack: Pack,
  pictures: Picture[],
  addressOf: (picture: Picture) => string | undefined,
): Pack {
  const questions = [...pack.questions];
  for (const picture of pictures) {
    const url = addressOf(picture);
    if (!url) continue;
    const alt = picture.alt?.slice(0, LIMITS.questionLength);
    for (const place of picture.questions) {
      const question = questions[place];
      if (question) questions[place] = { ...question, media: { kind: 'image', url, ...(alt && { alt }) } };
    }
  }
  return { ...pack, questions };
}

export function fileOf({ data, type }: Picture): File {
  return new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], 'picture', { type });
}
