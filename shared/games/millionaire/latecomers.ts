import words from '../../messages/en/server/spectators.ts';
import { ladderSeats } from '../../questions/tiers.ts';
import type { Spectators } from '../../room/play/game.ts';
import type { Table } from '../../room/play/table.ts';
import type { MillionaireState } from './run.ts';

/** Those who joined after the start, have had no run, and are more than the pack is sure to last for. */
export function latecomers({ game, bank, contestants }: Table<MillionaireState | null>): Spectators {
  const count = ladderSeats(bank.pack);
  const served = game ? [...new Set([...game.runs.map(({ contestant }) => contestant), game.player])] : contestants;
  const waiting = contestants.filter((id) => !served.includes(id));
  return { contestants: waiting.slice(Math.max(0, count - served.length)), why: words.fewQuestions({ count }) };
}
