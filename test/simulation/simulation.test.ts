import { afterEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../shared/games/registry.ts';
import { range } from '../../shared/lists.ts';
import { startInstance } from '../support/instance.ts';
import { SecretWatch } from '../support/secrets.ts';
import { simulateQuickly } from './quick.ts';
import { describeFailure, type Options, simulate } from './simulate.ts';
import { type Call, databaseOver } from './store.ts';
import { openStore } from './table.ts';

const RUNS = Object.entries({ 'the real SDK': simulate, 'the stand-ins': simulateQuickly });

afterEach(() => vi.restoreAllMocks());

it.each(RUNS)(
  'with %s, loses, doubles and leaks nothing in all five games, whatever goes wrong',
  async (_name, run) => {
    const outcome = await run(1, { movesARoom: 15 });
    expect(outcome.failures, describeFailure(outcome, 'npx vitest run test/simulation')).toEqual([]);
    const met = ['throttled', 'failed', 'reply lost', 'landed late', 'died', 'repeats', 'refused', 'pushes'];
    expect(Object.keys(outcome.counts)).toEqual(expect.arrayContaining(met));
    expect(outcome.counts.moves).toBeGreaterThanOrEqual(90);
    // An app that answered `busy` whenever it was in a race would pass every check.
    expect(outcome.counts['in doubt'] ?? 0).toBeLessThan(outcome.counts.moves / 10);
  },
);

it.each(RUNS)('with %s, gives the same run for the same seed', async (_name, run) => {
  const traceOf = async (seed) => (await run(seed, { only: 'jeopardy', movesARoom: 6 })).trace;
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

  it('a missing write id', () => {
    const tamper = changingMoves(({ Item: { writeId: _, ...Item }, ...input }) => ({ ...input, Item }));
    return expectCaught(/^doubled:/, 2, { tamper, only: 'high-low', rates: { 'reply lost': 0.3 }, movesARoom: 6 });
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
