import { expect, it, onTestFinished, vi } from 'vitest';
import { Client } from '../../../shared/api/client.ts';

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
