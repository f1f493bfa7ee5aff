import { PACK_FORMAT, type Pack, type Question } from './schema.ts';

/** A room's questions, and what its earlier games used of them. */
export interface Bank {
  pack: Pack;
  /** For a question's place in the pack, how recently it was seen, from 1 up. Unseen questions are absent. */
  seen: ReadonlyMap<number, number>;
}

export const EMPTY_BANK: Bank = { pack: { format: PACK_FORMAT, title: '', questions: [] }, seen: new Map() };

/** A 32-bit FNV-1a hash that identifies a question in any pack, since the built-in mix repeats its parts' questions. */
export function fingerprint({ text, answer, media }: Question): number {
  const identity = `${text}\n${answer}\n${media?.url ?? ''}`.toLowerCase();
  let hash = 0x811c9dc5;
  for (let index = 0; index < identity.length; index++) hash = Math.imul(hash ^ identity.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** `history` is the fingerprints of what was seen, oldest first. */
export function makeBank(pack: Pack, history: readonly number[]): Bank {
  const recency = new Map(history.map((print, index) => [print, index + 1]));
  const seen = new Map<number, number>();
  if (recency.size === 0) return { pack, seen };
  for (const [place, question] of pack.questions.entries()) {
    const when = recency.get(fingerprint(question));
    if (when) seen.set(place, when);
  }
  return { pack, seen };
}

/** The history after a game that opened these questions. One that is seen again moves to the end. */
export function extendHistory(history: readonly number[], opened: readonly Question[]): number[] {
  const latest = new Set(opened.map(fingerprint));
  return [...history.filter((print) => !latest.has(print)), ...latest];
}

/** The unseen ones among `candidates`. If they are fewer than `wanted`, those seen longest ago make up the rest. */
export function freshest({ seen }: Bank, candidates: readonly number[], wanted: number): number[] {
  const unseen = candidates.filter((place) => !seen.has(place));
  if (unseen.length >= wanted) return unseen;
  return candidates.toSorted((a, b) => (seen.get(a) ?? 0) - (seen.get(b) ?? 0)).slice(0, wanted);
}
