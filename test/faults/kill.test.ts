import { expect, test } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { countingRoom, dataFolder, serve } from './served.ts';

const KILLS = Number(process.env.KILLS ?? 1);
const ROOMS = 4;
const SENDERS_PER_ROOM = 3;

test.each(range(KILLS))('kill -9 under load loses no acknowledged move, and doubles none (%i)', async (run) => {
  const data = dataFolder();
  const first = await serve(data);
  const rooms = await Promise.all(range(ROOMS).map(() => countingRoom(first)));
  let left = 50 + run * 17;
  async function keepMoving(room) {
    while ((await room.move(first)).status === 200) if (--left === 0) await first.kill();
  }
  await Promise.all(rooms.flatMap((room) => range(SENDERS_PER_ROOM).map(() => keepMoving(room))));
  expect(left).toBeLessThanOrEqual(0);

  const second = await serve(data);
  for (const room of rooms) {
    expect(room.sent).toBeGreaterThan(room.acknowledged);
    const found = await room.score(second);
    expect(found).toBeGreaterThanOrEqual(room.acknowledged);
    expect(new Set(await room.repeatAll(second))).toEqual(new Set([200]));
    expect(await room.score(second)).toBe(room.sent);
  }
});
