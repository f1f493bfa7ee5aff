import assert from 'node:assert';
import { range } from '../../../shared/core/lists.ts';
import { startInstance } from '../../support/instance.ts';
import { MeteredDatabase, newStoreUsage } from '../cost/metered-database.ts';
import { median } from '../measure.ts';
import { printTable } from '../table.ts';
import { draw, openDrawing } from './drawing.ts';

/** A version carries up to 32 receipts before they are paged out, so 32 moves are a fair sample. */
const CYCLE = 32;
const ROOMS_OF_EACH_AGE = 3;

/** Whether move 500 of a room costs what move 5 does. */
export async function longRoom(client) {
  const usage = newStoreUsage();
  const instance = startInstance(new MeteredDatabase(client, usage));
  const ages = [5, 500].map((first) => ({ first, rooms: [], moves: [] }));
  for (const { first, rooms } of ages) {
    for (const _room of range(ROOMS_OF_EACH_AGE)) rooms.push(await openDrawing(instance));
    for (const _move of range(first - 1)) await Promise.all(rooms.map((room) => draw(instance, room)));
  }
  // Interleaved, so that a busy moment falls on both alike.
  for (const turn of range(CYCLE * ROOMS_OF_EACH_AGE)) {
    for (const { rooms, moves } of ages) {
      Object.assign(usage, newStoreUsage());
      const began = performance.now();
      const { bytes } = await draw(instance, rooms[turn % ROOMS_OF_EACH_AGE]);
      moves.push({ ...usage, ms: performance.now() - began, viewBytes: bytes.length });
    }
  }
  const mean = (moves, key) => moves.reduce((total, move) => total + move[key], 0) / moves.length;
  printTable(
    ages.map(({ first, moves }) => ({
      Moves: `${first} to ${first + CYCLE - 1}`,
      'Median time': `${median(moves.map(({ ms }) => ms)).toFixed(1)} ms`,
      'Store calls': mean(moves, 'storeCalls').toFixed(2),
      'Bytes read': Math.round(mean(moves, 'bytesRead')),
      'Bytes written': Math.round(mean(moves, 'bytesWritten')),
      'Bytes in a view': Math.round(mean(moves, 'viewBytes')),
    })),
  );
  for (const key of ['storeCalls', 'bytesRead', 'bytesWritten', 'viewBytes']) {
    const [young, old] = ages.map(({ moves }) => mean(moves, key));
    // A view holds the latest eight events, and a young room has had fewer.
    assert(old <= young * (key === 'viewBytes' ? 1.2 : 1.1), `${key} grew from ${young} to ${old}.`);
  }
}
