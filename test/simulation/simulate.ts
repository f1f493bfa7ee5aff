import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import type { Database } from '../../functions/store/table/database.ts';
import { pick } from '../../shared/core/random.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { PETS_SHEET } from '../support/matrices.ts';
import { seeded } from '../support/random.ts';
import { checkArrivals } from './check-arrivals.ts';
import { checkAudience } from './check-audience.ts';
import { checkErasure } from './check-erasure.ts';
import { checkGradebook } from './check-gradebook.ts';
import { checkHomework } from './check-homework.ts';
import { checkLessons, checkMatrix } from './check-lessons.ts';
import { checkMessages } from './check-messages.ts';
import { checkMoves } from './check-moves.ts';
import { checkScores } from './check-scores.ts';
import { checkScreens } from './check-screens.ts';
import { Cluster } from './cluster.ts';
import { drawRates } from './faults.ts';
import { readHistory, ruledRightIn } from './history.ts';
import { doHomework } from './homework.ts';
import { create, play } from './play.ts';
import { School } from './school.ts';
import { drawSetups } from './setups.ts';
import { type Call, databaseOver, openStore, type Table } from './store.ts';

const TREE = 'Q: Can it fly?\nA: Owl\nA: Spoon\n';
const MOVES_A_ROOM = 80;
const GAMES_WITH_MARKS = ['wheel', 'jeopardy', 'millionaire', 'quiz'];

export interface Options {
  movesARoom?: number;
  /** Plays this game alone. */
  only?: string;
  /** Whether one of the rooms is a class's, whose pupils do homework meanwhile. By default, unless `only` is given. */
  withClass?: boolean;
  /** The chance of each fault. By default the seed draws them. */
  rates?: Record<string, number>;
  /** Changes the instances' calls on their way to the store, to plant a bug. */
  tamper?: (call: Call) => Call;
  /** By default the instances reach the store through the real SDK. */
  connect?: typeof databaseOver;
}

export interface Outcome {
  seed: number;
  /** Each begins with its kind and a colon. */
  failures: string[];
  counts: Record<string, number>;
  trace: string;
}

async function playAndCheck(cluster: Cluster, table: Table, database: Database, options: Options): Promise<string[]> {
  const { movesARoom = MOVES_A_ROOM, only, withClass = !only } = options;
  const { scheduler, random, rates } = cluster;
  const tree = await scheduler.run(create(cluster, '/trees?title=Things', { token: OWNER_KEY, body: TREE }));
  const matrix = await scheduler.run(create(cluster, '/matrices?title=Pets', { token: OWNER_KEY, body: PETS_SHEET }));
  const setups = drawSetups(random, tree.id, matrix.id).filter(({ game }) => game === (only ?? game));
  const school = withClass ? await scheduler.run(new School(cluster).open()) : undefined;
  const lesson =
    school &&
    pick(
      random,
      setups.filter(({ game }) => GAMES_WITH_MARKS.includes(game)),
    );
  const playing = Promise.all(
    setups.map((setup) => play(cluster, setup, movesARoom, setup === lesson ? school : undefined)),
  );
  const [parties] = await scheduler.run(Promise.all([playing, school && doHomework(school, movesARoom, playing)]));
  // A last look finishes any lesson whose instance died, and gives each member their score.
  cluster.rates = {};
  const lastLooks = parties.flatMap((party) => Object.keys(party.tokens).map((who) => party.look(who)));
  await scheduler.run(Promise.all(lastLooks));

  const inspector = startInstance(database, { now: () => scheduler.now });
  const { services, call } = inspector;
  const histories = await Promise.all(parties.map((party) => readHistory(services.store, party)));
  const after = (await call('GET', `/trees/${tree.id}/file`)).bytes.toString();
  const record = await services.store.records.read(tree.id);
  const failures = [
    ...parties.flatMap((party, index) =>
      [checkMoves, checkMessages, checkScores, checkArrivals, checkAudience, checkScreens]
        .flatMap((check) => [...check(party, histories[index])])
        .map((failure) => `${failure} (room ${index + 1}, ${setups[index].game})`),
    ),
    ...checkLessons(histories, { before: TREE, after, record }, (what) => cluster.count(what)),
    ...checkMatrix(histories, await services.store.matrices.stored(matrix.id), (what) => cluster.count(what)),
  ];
  if (!school) return failures;

  // The room is deleted only now, since the checks above read its history.
  cluster.rates = rates;
  const reports = await scheduler.run(school.closeRoom(parties[setups.indexOf(lesson)], services.store));
  const ruledRight = ruledRightIn(histories[setups.indexOf(lesson)]);
  for (const check of [checkHomework, checkGradebook, checkErasure]) {
    for await (const failure of check(school, { ...inspector, reports, ruledRight, table })) failures.push(failure);
  }
  return failures;
}

/**
 * Seeds the ids, which order items and so store calls, and puts the store's own waits on the simulation's clock. Gives a
 * function that undoes both.
 */
function tameNode(seed: number, { scheduler }: Cluster): () => void {
  const [real, random] = [[crypto.randomBytes, timers.setTimeout], seeded(~seed)];
  const use = (...replacements) => {
    [crypto.randomBytes, timers.setTimeout] = replacements;
    syncBuiltinESMExports();
  };
  use(
    (size) => Buffer.from(Array.from({ length: size }, () => random() * 256)),
    () => scheduler.sleep(random() * 50),
  );
  return () => use(...real);
}

/** One seed's run: nine rooms and a class at once over a fresh store, and then every check. */
export async function simulate(seed: number, options: Options = {}): Promise<Outcome> {
  const { tamper = (call) => call, connect = databaseOver } = options;
  const store = openStore();
  const cluster = new Cluster((call) => store(tamper(call)), seeded(seed), connect);
  cluster.rates = options.rates ?? drawRates(cluster.random);
  const untame = tameNode(seed, cluster);
  const found = await playAndCheck(cluster, store, connect(store), options).catch((error) => [
    `crashed: ${error.stack}`,
  ]);
  untame();
  const failures = [...cluster.errors.map((line) => `internal error: ${JSON.stringify(line)}`), ...found];
  return { seed, failures, counts: cluster.counts, trace: cluster.trace.digest('hex') };
}

export function describeFailure({ seed, failures }: Outcome, command: string): string {
  const replay = `Replay it with: ${command}`;
  return [`Seed ${seed} failed ${failures.length} checks.`, ...failures.slice(0, 10), replay].join('\n');
}
