import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Receipts } from '../../functions/store/rooms/receipts.ts';
import { range } from '../../shared/core/lists.ts';
import { GAMES } from '../../shared/games/registry.ts';
import * as clocks from '../../shared/room/state/clocks.ts';
import * as cutOffs from '../../shared/room/timing/cut-offs.ts';
import { QUIET_MS } from '../../web/room/connection/connection.ts';
import { startInstance } from '../support/instance.ts';
import { SecretWatch } from '../support/secrets.ts';
import { simulateQuickly } from './quick.ts';
import { describeFailure, type Options, simulate } from './simulate.ts';
import { type Call, databaseOver, openStore } from './store.ts';

const RUNS = Object.entries({ 'the real SDK': simulate, 'the stand-ins': simulateQuickly });

afterEach(() => vi.restoreAllMocks());

it.each(RUNS)(
  'with %s, loses, doubles and leaks nothing in games and homework, whatever goes wrong',
  async (_name, run) => {
    const faults = [
      'throttled',
      'failed',
      'reply lost',
      'landed late',
      'died',
      'cold starts',
      'push lost',
      'push failed',
      'partly served',
    ];
    const outcomes = [
      'repeats',
      'refused',
      'pushes',
      'counted late',
      'refused as too late',
      'views got by polling',
      'games told to a matrix',
    ];
    const inClass = ['homework answers', 'homework answers refused', 'homework rulings', 'games filed'];
    let unmet = [...faults, ...outcomes, ...inClass];
    // Late moves are rare enough that one short run may have none.
    for (let seed = 1; seed <= 8 && unmet.length > 0; seed++) {
      const outcome = await run(seed, { movesARoom: 30 });
      const { failures, counts } = outcome;
      expect(failures, describeFailure(outcome, 'npx vitest run test/simulation')).toEqual([]);
      expect(counts.moves).toBeGreaterThanOrEqual(210);
      // An app that answered `busy` whenever it was in a race would pass every check.
      expect(counts['in doubt'] ?? 0).toBeLessThan(counts.moves / 10);
      expect(counts['homework answers in doubt'] ?? 0).toBeLessThan(counts['homework answers'] / 2);
      unmet = unmet.filter((what) => !counts[what]);
    }
    expect(unmet).toEqual([]);
  },
);

it.each(RUNS)('with %s, gives the same run for the same seed', async (_name, run) => {
  const traceOf = async (seed) => (await run(seed, { only: 'jeopardy', withClass: true, movesARoom: 6 })).trace;
  const first = await traceOf(1);
  expect(await traceOf(1)).toBe(first);
  expect(await traceOf(2)).not.toBe(first);
});

it('takes an answer for no leak only where a player typed it to another question', () => {
  const secrets = new SecretWatch();
  const tried = ['key 1000', 'key 1001', 'key 1002'].map((response) => ({ response }));
  const game = { question: { text: 'Riddle 1000?' }, tried, last: { results: [{ response: 'key 1003' }] } };
  secrets.followStrays({ game }, new Set(['key 1000', 'key 1001', 'key 1003']));
  expect(secrets.leaksIn([game.tried, game.last])).toEqual(['key 1000', 'key 1002']);
});

it("keeps a member's answer when the write of their join lands again after it", async () => {
  const [store, calls] = [openStore(), []];
  const api = startInstance(databaseOver((call) => calls.push(call) && store(call)));
  const room = await api.open('millionaire', { options: { playAlongSeconds: 60 } });
  const { id, token } = (await api.act(room, undefined, 'audience', { name: 'Fan' })).json;
  const join = calls.findLast(({ operation }) => operation === 'PutItem');
  room.tokens[id] = token;
  const { question } = (await api.act(room, 'host', 'start')).json.game;
  await api.act(room, id, 'play-along', { question: question.id, choice: 'A' });
  await store(join);
  expect((await api.view(room, id)).audience.open.response).toBe(question.choices[0].text);
});

describe.each(RUNS)('with %s, a planted bug is caught:', (_name, run) => {
  /** Any change to the product changes what a seed does, so the seeds after the first are there to fall back on. */
  async function expectCaught(failure: RegExp, first: number, options: Options): Promise<void> {
    for (const later of range(40)) {
      const { failures } = await run(first + later, { only: 'jeopardy', movesARoom: 12, ...options });
      if (failures.some((one) => failure.test(one))) return;
    }
    expect.unreachable(`No run had a failure like ${failure}.`);
  }

  const changingMoves = (change) => (call: Call) =>
    call.input.Item?.sk.S.startsWith('v#') ? { ...call, input: change(call.input) } : call;

  it('a missing condition', () => {
    const tamper = changingMoves(({ TableName, Item }) => ({ TableName, Item }));
    return expectCaught(/^lost:/, 1, { tamper });
  });

  it('a ballot with no condition', () => {
    const tamper = ({ operation, input }: Call) => {
      if (operation !== 'UpdateItem' || !input.Key.sk.S.startsWith('v#')) return { operation, input };
      const { ':size': _, ...ExpressionAttributeValues } = input.ExpressionAttributeValues;
      return { operation, input: { ...input, ConditionExpression: undefined, ExpressionAttributeValues } };
    };
    // A reply that lands on a version is lost. If that is the latest version, no other can follow it.
    return expectCaught(/^lost:|stuck:/, 1, { tamper, only: 'high-low' });
  });

  it('an earlier receipt that is never looked up', () => {
    // A request ends only when it finds its receipt, so the very latest is still looked at.
    vi.spyOn(Receipts.prototype, 'find').mockImplementation(async (_entry, { latest }, newer, receipt) =>
      [latest.at(-1), ...newer].find((one) => one === receipt),
    );
    return expectCaught(/^doubled:/, 1, { only: 'high-low', movesARoom: 20 });
  });

  it('a time-out that forgets its prompt', () => {
    vi.spyOn(cutOffs, 'cutOffFor').mockReturnValue(undefined);
    return expectCaught(/^uncounted:.*Too late/, 1, { only: 'high-low', movesARoom: 30 });
  });

  it('a second of grace too many', () => {
    const { gameTimeOf } = clocks;
    vi.spyOn(clocks, 'gameTimeOf').mockImplementation((room, arrivedAt) => gameTimeOf(room, arrivedAt) - 1000);
    return expectCaught(/^too late:/, 1, { only: 'high-low', movesARoom: 30 });
  });

  it('a quiet screen that waits half a minute to ask', () => {
    const quiet = [...QUIET_MS];
    onTestFinished(() => void Object.assign(QUIET_MS, quiet));
    Object.assign(QUIET_MS, [30_000, 30_000]);
    return expectCaught(/^behind:/, 1, { only: 'high-low', rates: { 'push lost': 0.3 }, movesARoom: 4 });
  });

  it('a leak', () => {
    const { view } = GAMES.millionaire;
    vi.spyOn(GAMES.millionaire, 'view').mockImplementation((table) => ({
      ...view(table),
      next: table.bank.pack.questions[0].answer,
    }));
    return expectCaught(/^leak: key 1000/, 1, { only: 'millionaire', movesARoom: 4 });
  });
});
