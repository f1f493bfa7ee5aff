import type { Sector, WheelView } from '../../../shared/games/wheel/contract.ts';
import words from '../../../shared/messages/en/site/games/wheel/screens.ts';
import { plainText } from '../../parts/text/tex.ts';

const ONE_LINE = 11;
const LONGEST_LINE = 16;

export function sectorLabel(sector: Sector, board: WheelView['board']): string {
  return sector.kind === 'category' ? plainText(board[sector.category ?? 0]?.category ?? '') : words[sector.kind]();
}

/** A label as one line, or as two of like length. SVG text does not wrap by itself. */
export function labelLines(label: string): string[] {
  const parts = label.split(/\s+/);
  let best = [label];
  if (label.length > ONE_LINE) {
    for (let cut = 1; cut < parts.length; cut++) {
      const lines = [parts.slice(0, cut).join(' '), parts.slice(cut).join(' ')];
      if (widthInEms(lines) < widthInEms(best)) best = lines;
    }
  }
  return best.map(shorten);
}

/** An estimate for the widest line. Ideographs and emoji are square, and letters about half as wide. */
export function widthInEms(lines: string[]): number {
  const widths = lines.map((line) => [...line].reduce((sum, letter) => sum + (letter >= '\u2e80' ? 1 : 0.53), 0));
  return Math.max(...widths);
}

function shorten(line: string): string {
  const letters = [...line];
  return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE - 1).join('')}…` : line;
}
