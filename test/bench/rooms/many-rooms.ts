import assert from 'node:assert';
import { Database } from '../../../functions/store/table/database.ts';
import { range } from '../../../shared/core/lists.ts';
import { TABLE_NAME } from '../../support/dynalite.ts';
import { startInstance } from '../../support/instance.ts';
import { median } from '../measure.ts';
import { printTable } from '../table.ts';
import { draw, openDrawing } from './drawing.ts';

const MOVES = 2000;

async function playAtOnce(client, count) {
  const instance = startInstance(new Database(client, TABLE_NAME));
  const rooms = await Promise.all(range(count).map(() => openDrawing(instance)));
  const each = MOVES / count;
  const times = [];
  const began = performance.now();
  await Promise.all(
    rooms.map(async (room) => {
      for (const _move of range(each)) {
        const sent = performance.now();
        await draw(instance, room);
        times.push(performance.now() - sent);
      }
    }),
  );
  const seconds = (performance.now() - began) / 1000;

  const witness = startInstance(new Database(client, TABLE_NAME));
  for (const room of rooms) {
    const last = room.startedAt + each;
    assert.equal((await witness.view(room, 'host')).version, last, 'A move was not stored exactly once.');
    for (const screen of room.screens) assert.equal(screen.at(-1).view.version, last, 'A screen fell behind.');
  }
  return {
    'Rooms at once': count,
    'Moves, all stored and shown': times.length,
    'Moves a second': Math.round(times.length / seconds),
    'Median wait': `${Math.round(median(times))} ms`,
    'Longest wait': `${Math.round(Math.max(...times))} ms`,
  };
}

/** Every room sends its next move as soon as the last is answered. */
export async function manyRooms(client) {
  printTable([await playAtOnce(client, 10), await playAtOnce(client, 200)]);
}
