import { range, sum } from '../../shared/core/lists.ts';
import { median } from './measure.ts';
import { printTable } from './table.ts';
import { buzzRace, SPREAD_MS } from './timing/buzz-race.ts';
import { PLAYERS } from './timing/deployment.ts';
import { CACHES, INSTANCES, MOST_CALLS, MOST_FAILED, sealedReplies } from './timing/sealed-replies.ts';

const BURSTS = 20;
const RACES = 200;

/** Gives a way to list one figure of every run. */
async function runSeeds(count, run) {
  const runs = [];
  for (const index of range(count)) runs.push(await run(index + 1));
  return (figure) => runs.map((figures) => Number(figures[figure]));
}

async function repliesRow(cache) {
  const all = await runSeeds(BURSTS, (seed) => sealedReplies(seed, cache));
  const worst = (figure) => Math.max(...all(figure));
  const [refused, unmarked, behind] = ['refused', 'unmarked', 'behind'].map((figure) => sum(all(figure)));
  return {
    Work: `${PLAYERS} sealed replies at once over ${INSTANCES} instances that last saw ${cache}, ${BURSTS} runs`,
    Figures:
      `${median(all('calls'))} store calls and ${median(all('failed'))} failed, at worst ${worst('calls')} and ${worst('failed')}. ` +
      `${refused} refused, ${unmarked} unmarked, ${behind} screens without the result`,
    Target: `At most ${MOST_CALLS} and ${MOST_FAILED}`,
    met: worst('calls') <= MOST_CALLS && worst('failed') <= MOST_FAILED && refused + unmarked + behind === 0,
  };
}

async function raceRow() {
  const all = await runSeeds(RACES, buzzRace);
  const [won, refused, corrected] = ['quickestWon', 'refused', 'corrected'].map((figure) => sum(all(figure)));
  return {
    Work: `${PLAYERS} buzzes in ${SPREAD_MS} ms over ${PLAYERS} warm instances, ${RACES} runs`,
    Figures:
      `The quickest won ${won}, ${corrected} of them after another was shown. ${refused} refused. ` +
      `Screens asked at wakeAt in ${all('polls').filter(Boolean).length}`,
    Target: 'It wins all, and none is refused',
    met: won === RACES && refused === 0,
  };
}

const rows = [];
for (const cache of CACHES) rows.push(await repliesRow(cache));
rows.push(await raceRow());
printTable(rows.map(({ met, ...row }) => ({ ...row, Result: met ? 'Met' : '**Missed**' })));
if (rows.some(({ met }) => !met)) process.exitCode = 1;
