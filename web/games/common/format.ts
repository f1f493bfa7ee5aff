import words from '../../../shared/messages/en/site/games/common.ts';
import type { PlayerView } from '../../../shared/room/views/schema.ts';
import { plainScore, type ScoreFormat } from '../../parts/stage/Score.tsx';
import { plainText } from '../../parts/text/tex.ts';

export const points: ScoreFormat = plainScore;

export function signedPoints(amount: number): string {
  return amount > 0 ? `+${points(amount)}` : points(amount);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export function nameOf(players: Pick<PlayerView, 'id' | 'name'>[], id: string | null | undefined): string {
  return isolate(players.find((player) => player.id === id)?.name ?? words.someone());
}

/** A class of text length, from which the style sheets take a font size. */
export function lengthOf(text: string): 'short' | 'medium' | 'long' | 'huge' {
  const { length } = plainText(text);
  if (length <= 90) return 'short';
  if (length <= 180) return 'medium';
  return length <= 320 ? 'long' : 'huge';
}
