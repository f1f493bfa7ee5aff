/** The pause that ends the word of the quickest typist. */
export const SHORTEST_PAUSE_MS = 1200;
/** The one for a typist whose pace is not known yet. It allows for a child who hunts for each letter. */
export const GENEROUS_PAUSE_MS = 5000;
/** A pause ends a word when it is this many times the longest gap between its letters. */
const MARGIN = 2.5;
const LETTERS_TO_TELL = 3;

/** How fast one word is being typed. */
export interface Pace {
  /** Hears a letter. */
  hear(): void;
  /** How long from now the keys must rest before the word is over. */
  pauseMs(): number;
}

export function createPace(now: () => number): Pace {
  let letters = 0;
  let lastAt = 0;
  let longestGap = 0;
  return {
    hear(): void {
      if (letters++) longestGap = Math.max(longestGap, now() - lastAt);
      lastAt = now();
    },
    pauseMs(): number {
      // The typist may be hunting for a letter just now. After a long rest they have given up.
      const rest = now() - lastAt;
      const gap = Math.max(longestGap, rest < GENEROUS_PAUSE_MS ? rest : 0);
      return Math.max(gap * MARGIN, letters < LETTERS_TO_TELL ? GENEROUS_PAUSE_MS : SHORTEST_PAUSE_MS);
    },
  };
}
