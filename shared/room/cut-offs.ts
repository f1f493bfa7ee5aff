import { newSeed, replayable } from './random.ts';
import type { CutOff, RoomState } from './state.ts';
import { Table } from './table.ts';

// A prompt is cut off when it closes without everybody's reply. One of the missing replies may have arrived in time and
// be held up, as by a cold start, so the room keeps what it takes to play that ending again. See `late-moves.ts`.

/** A Lambda is stopped after half a minute, so no move is held up for longer than this. */
const KEPT_MS = 60_000;
const MOST_KEPT = 8;

/** A table whose chance can be had again from the seed, so that an ending played twice deals the same cards. */
export function seededTable(room: RoomState, { context }: Table, seed: number[]): Table {
  return new Table(room, { ...context, random: replayable(seed) });
}

/**
 * Runs `close`, and notes the cut-off if there was one.
 * `close` gives the first moment at which a reply was too late, or nothing if it left the prompt open.
 */
export function cutOff(table: Table, by: CutOff['by'], close: (table: Table) => number | undefined): void {
  const { room, now } = table;
  const was = { version: room.version - 1, phase: table.prompt.phase, question: room.question?.id };
  const seed = newSeed(table.random);
  const closedAt = close(seededTable(room, table, seed));
  if (closedAt === undefined) return;
  for (const question of room.filed) question.closedAt = closedAt;
  const recent = room.cutOffs.filter(({ appliedAt }) => appliedAt > now - KEPT_MS).slice(1 - MOST_KEPT);
  const settledIn = by === 'interruption' ? undefined : room.version;
  room.cutOffs = [...recent, { ...was, by, closedAt, appliedAt: now, seed, late: [], settledIn }];
}

function playSince({ prompt, game, question, ledger }: RoomState, cut: CutOff): string {
  return JSON.stringify([prompt, game, question, cut.question && ledger[cut.question]]);
}

/** Once play has gone on from a cut-off, a late move can no longer change the turn. */
export function notePlaySince(before: RoomState, after: RoomState): void {
  for (const cut of after.cutOffs) {
    const isEarlier = cut.settledIn !== undefined && cut.settledIn < after.version;
    if (isEarlier && playSince(before, cut) !== playSince(after, cut)) cut.settledIn = undefined;
  }
}
