// What a room stores of an evening.

/** A finished game's part in the evening's standings. */
export interface CountedGame {
  /** Its last version. */
  version: number;
  /** By seat, for those that won any. */
  points: Record<string, number>;
}

/** Something true of a player's evening. */
export interface Award {
  kind: (typeof AWARDS)[number];
  player: string;
  amount: number;
  category?: string | undefined;
}

export const AWARDS = [
  'comeback',
  'knew-alone',
  'streak',
  'guesser',
  'most-right',
  'specialist',
  'trier',
  'bright-spark',
] as const;
