import { expect, it, onTestFinished, vi } from 'vitest';
import { Client } from '../../../shared/api/client.ts';
import { range } from '../../../shared/core/lists.ts';
import { seeded } from '../../support/random.ts';

function clientMeeting(...replies) {
  const [sent, waits] = [[], []];
  const fetch = async (_url, request) => {
    sent.push(request);
    const reply = replies.shift();
    if (!reply) throw new TypeError('offline');
    return reply;
  };
  return {
    sent,
    waits,
    client: new Client({ url: 'http://x/', fetch, attempts: 4, sleep: async (ms) => waits.push(ms) }),
  };
}

it('sends a move again with the same key while the server is busy or out of reach', async () => {
  const throttled = new Response('{"message":"Too Many Requests"}', { status: 429, headers: { 'retry-after': '2' } });
  const { client, sent, waits } = clientMeeting(throttled, null, Response.json({ version: 3 }));
  expect(await client.act('ABCDEF', 'token', 'spin', {})).toEqual({ version: 3 });
  expect(sent.map(({ headers }) => headers['idempotency-key'])).toEqual(
    Array(3).fill(sent[0].headers['idempotency-key']),
  );
  expect(sent[0].headers['idempotency-key']).toHaveLength(32);
  expect(waits[0]).toBeGreaterThanOrEqual(2000);
});

it("throws a refusal's sentence without trying again", async () => {
  const headers = { 'content-type': 'application/problem+json' };
  const { client, sent } = clientMeeting(
    new Response('{"code":"not_your_turn","detail":"Wait."}', { status: 409, headers }),
  );
  await expect(client.act('ABCDEF', 'token', 'spin', {})).rejects.toMatchObject({
    message: 'Wait.',
    problem: { code: 'not_your_turn' },
  });
  expect(sent).toHaveLength(1);
});

it('gives up in the end', async () => {
  const { client, sent } = clientMeeting();
  await expect(client.view('ABCDEF')).rejects.toThrow(/cannot be reached/);
  expect(sent).toHaveLength(4);
});

it('gives up on a try that hangs, in a browser without AbortSignal.timeout', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('AbortSignal', {});
  onTestFinished(() => vi.unstubAllGlobals().useRealTimers());
  const fetch = vi
    .fn(async () => Response.json({ version: 3 }))
    .mockImplementationOnce((_url, { signal }) => new Promise((_done, fail) => signal.addEventListener('abort', fail)));
  const view = new Client({ url: '', fetch, sleep: async () => {} }).view('ABCDEF');
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await view).toEqual({ version: 3 });
  expect(vi.getTimerCount()).toBe(0);
});

it('tries again when a reply breaks off half-way', async () => {
  const broken = new ReadableStream({ pull: (stream) => stream.error(new TypeError('terminated')) });
  const { client } = clientMeeting(new Response(broken), Response.json({ version: 3 }));
  expect(await client.view('ABCDEF')).toEqual({ version: 3 });
});

const throttle = () => Response.json({ message: 'Internal Server Error' }, { status: 500 });

it("calls the gateway's 500 busy, and does not repeat what met a fault of our own", async () => {
  const { client, sent } = clientMeeting(...range(4).map(throttle));
  await expect(client.view('ABCDEF')).rejects.toMatchObject({ problem: { status: 500, code: 'busy' } });
  expect(sent).toHaveLength(4);
  const headers = { 'content-type': 'application/problem+json' };
  const ours = clientMeeting(Response.json({ code: 'internal' }, { status: 500, headers }));
  await expect(ours.client.view('ABCDEF')).rejects.toMatchObject({ problem: { code: 'internal' } });
  expect(ours.sent).toHaveLength(1);
});

it("gives each create a key of its own, the same on each try, unless it has the caller's", async () => {
  const { client, sent } = clientMeeting(null, ...range(3).map(() => Response.json({})));
  await client.createRoom({ game: 'wheel' });
  await client.send({ method: 'POST', path: '/packs' });
  await client.send({ method: 'POST', path: '/packs', headers: { 'Idempotency-Key': 'mine' } });
  const [first, again, other, given] = sent.map(({ headers }) => new Headers(headers).get('idempotency-key'));
  expect([first.length, again, given]).toEqual([32, first, 'mine']);
  expect(other).not.toBe(first);
});

it.each([
  ['warm', 100, 700],
  ['cold', 1500, 5000],
])('gets 35 answers at once through 10 %s slots', async (_kind, firstCallMs, withinMs) => {
  vi.useFakeTimers({ now: 0 });
  const random = seeded(1);
  vi.stubGlobal('crypto', { getRandomValues: (bytes) => bytes.map(() => random() * 256) });
  onTestFinished(() => vi.unstubAllGlobals().useRealTimers());
  const pass = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const [slots, arrivals] = [range(10).map(() => firstCallMs), []];
  const fetch = async () => {
    await pass(20);
    const ms = slots.pop();
    if (ms) arrivals.push(Date.now());
    if (ms) await pass(ms).then(() => slots.push(100));
    await pass(20);
    return ms ? Response.json({}) : throttle();
  };
  const answers = Promise.all(range(35).map(() => new Client({ url: '', fetch }).act('ABCDEF', 'token', 'pass', {})));
  await vi.runAllTimersAsync();
  await answers;
  expect(arrivals).toHaveLength(35);
  expect(arrivals.at(-1)).toBeLessThan(withinMs);
});
