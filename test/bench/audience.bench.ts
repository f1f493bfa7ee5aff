// npm run bench -- audience [GAMES [MEMBERS]]: the read units of a push, and of the standings, as a room plays on.
import assert from 'node:assert';
import { LIMITS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { startDatabase } from '../support/dynalite.ts';
import { Crowd } from './cost/crowd.ts';
import { printTable } from './table.ts';

const MOST_TIMES = 2;
const SHOWN = [1, 30, 61];
const COLUMNS = { opening: 'Push that opens it', reveal: 'Push that reveals it', standings: 'Standings' };
const [games = 1, members = LIMITS.audience] = process.argv.slice(2).map(Number);

const store = await startDatabase();
const crowd = new Crowd(store);
const played = [];
await crowd.gather(members);
for (const _ of range(games)) played.push(await crowd.play());
await store.stop();

const row = (label, cell) => ({
  'Read units': label,
  ...Object.fromEntries(Object.entries(COLUMNS).map(([key, head]) => [head, cell(key)])),
});
const dearest = (key) => Math.max(...played.flat().map((cost) => cost[key]));
const times = (key) => dearest(key) / played[0][0][key];
printTable([
  ...played.flatMap((costs, game) =>
    SHOWN.map((n) => row(`Game ${game + 1}, question ${n}`, (key) => costs[n - 1][key])),
  ),
  row('The dearest question', dearest),
  row('Times the first', (key) => times(key).toFixed(2)),
]);
assert(Math.max(times('opening'), times('reveal')) <= MOST_TIMES, `A push cost over ${MOST_TIMES} times the first.`);
