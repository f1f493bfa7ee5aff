import { fingerprint } from './history.ts';
import { PACK_FORMAT, type Pack } from './schema.ts';

/** A room's questions, and what its earlier games and its host's earlier rooms used of them. */
export interface Bank {
  pack: Pack;
  /** For a question's place in the pack, how recently it was seen, from 1 up. Unseen questions are absent. */
  seen: ReadonlyMap<number, number>;
  /** A question that is more recent than this was seen in the room itself. */
  roomBegan: number;
}

export const EMPTY_BANK: Bank = {
  pack: { format: PACK_FORMAT, title: '', questions: [] },
  seen: new Map(),
  roomBegan: 0,
};

/** In a history, this follows what the host's earlier rooms used. No fingerprint is negative. */
export const EARLIER_ROOMS_END = -1;

/** `history` is the fingerprints of what was seen, oldest first. */
export function makeBank(pack: Pack, history: readonly number[]): Bank {
  const recency = new Map(history.map((print, index) => [print, index + 1]));
  const seen = new Map<number, number>();
  if (recency.size === 0) return { pack, seen, roomBegan: 0 };
  for (const [place, question] of pack.questions.entries()) {
    const when = recency.get(fingerprint(question));
    if (when) seen.set(place, when);
  }
  return { pack, seen, roomBegan: recency.get(EARLIER_ROOMS_END) ?? 0 };
}

export function wasSeenInRoom({ seen, roomBegan }: Bank, place: number): boolean {
  return (seen.get(place) ?? 0) > roomBegan;
}

/** The unseen ones among `candidates`. If they are fewer than `wanted`, those seen longest ago make up the rest. */
export function freshest({ seen }: Bank, candidates: readonly number[], wanted: number): number[] {
  const unseen = candidates.filter((place) => !seen.has(place));
  if (unseen.length >= wanted) return unseen;
  return candidates.toSorted((a, b) => (seen.get(a) ?? 0) - (seen.get(b) ?? 0)).slice(0, wanted);
}
