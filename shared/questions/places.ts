import type { Pack } from './schema.ts';

const distinctPlaces = new WeakMap<Pack, number[]>();

/** The places of the pack's questions, counting a question that is written twice only once. */
export function places(pack: Pack): number[] {
  let found = distinctPlaces.get(pack);
  if (!found) {
    const written = new Set<string>();
    found = pack.questions.flatMap(({ text, answer, media }, place) => {
      const identity = JSON.stringify([text, answer, media?.url]);
      return written.size < written.add(identity).size ? place : [];
    });
    distinctPlaces.set(pack, found);
  }
  return found;
}
