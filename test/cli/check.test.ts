import { rmSync } from 'node:fs';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { checkSite, run } from '../../cli/check/command.ts';
import { startServer } from '../support/server.ts';
import { answering, makeSite, standIn } from './stand-in.ts';

const site = makeSite();
const [open, closed] = await Promise.all([startServer({ site }), startServer({ site, rooms: 'owner' })]);
afterAll(() => Promise.all([open.stop(), closed.stop()]).then(() => rmSync(site, { recursive: true })));

async function check(server, faults = {}, options = {}) {
  const front = await standIn(server.url, faults);
  onTestFinished(front.stop);
  const lines = [];
  const failures = await checkSite({ origin: front.url, say: (line) => lines.push(line), attempts: 1, ...options });
  const codes = front.seen.flatMap(({ url }) => /rooms\/(\w+)\/players/.exec(url)?.[1] ?? []);
  for (const code of new Set(codes))
    await expect(server.client.view(code)).rejects.toHaveProperty('problem.status', 404);
  return { failures, text: lines.join('\n'), seen: front.seen };
}

/** Answers a ping, and meets `watch` as told. */
const socketThat = (onWatch) => (request, stream, head) =>
  new WebSocketServer({ noServer: true }).handleUpgrade(request, stream, head, (socket) =>
    socket.on('message', (data) => (String(data).includes('ping') ? socket.send('{"type":"pong"}') : onWatch(socket))),
  );
const dropping = (header, only) => ({
  before: ({ method, headers }) => void (method === (only ?? method) && delete headers[header]),
});
const withholding = (header) => ({ after: (headers) => delete headers[header] });
const together = (faults) => ({
  ...Object.assign({}, ...faults),
  before: (...both) => faults.some(({ before }) => before?.(...both)),
});
const setting = (header, value) => ({ after: (headers) => Object.assign(headers, { [header]: value }) });

it('passes a sound site, deletes its rooms, and does not send a key that is not needed', async () => {
  const { failures, text, seen } = await check(open, {}, { ownerKey: open.ownerKey });
  expect(failures, text).toBe(0);
  expect(text).toMatch(/ok +A game by polling[\s\S]*ok +A game by socket/);
  expect(text).not.toMatch(/^note/m);
  expect(JSON.stringify(seen)).not.toContain(open.ownerKey);
});

it('plays where only the owner opens rooms, and says when it cannot', async () => {
  expect(await check(closed, {}, { ownerKey: closed.ownerKey })).toMatchObject({ failures: 0 });
  expect((await check(closed)).text).toMatch(/no game was played.\s+Set PRIMETIME_OWNER_KEY.\nok +The socket/);
  expect((await check(closed, {}, { ownerKey: 'wrong' })).text).toContain('The owner key was refused');
});

it.each([
  ['If-None-Match', dropping('if-none-match')],
  ['ETag', withholding('etag')],
])('passes a site that loses %s, and notes it once', async (_header, fault) => {
  const { failures, text } = await check(open, fault);
  expect(failures, text).toBe(0);
  expect(text).toMatch(/ok +A game by polling\nnote +An unchanged view was sent again/);
  expect(text.match(/^note/gm)).toHaveLength(1);
});

const NO_API = { before: answering(/api/, 503) };
const NO_ROOMS = { before: answering(/v1\/rooms$/, 500) };
const NO_SOCKET = { upgrade: (_request, stream) => stream.destroy() };

// Faults that do not hide each other share a run, to play fewer games.
it.each([
  [[/home page is not Primetime's/, /config is not JSON/], [{ before: answering(/./, 200, 'It works!') }]],
  [[/redirects to \/elsewhere/], [{ before: answering(/./, 301, '', { location: '/elsewhere' }) }]],
  [
    [/main.js came with status 200, as text\/html/, /Status 503.*\s+.*Lambda concurrency/],
    [{ before: answering(/assets/, 200) }, NO_API],
  ],
  [[/lacks X-Frame-Options/], [withholding('x-frame-options'), NO_API]],
  [
    [/miss an update/, /\/join gives status 403.*\s+Serve index.html/],
    [setting('cache-control', 'max-age=86400'), { before: answering(/join/, 403) }, NO_API],
  ],
  [
    [/"draw-card" function/, /FAIL +A game by polling\s+Status 500/, /Let WebSockets through/],
    [{ before: answering(/draw-card|call/, 500) }, NO_SOCKET],
  ],
  [
    [/\/sign-in\/pair gives status 404/, /"school" function/],
    [{ before: answering(/sign-in/, 404) }, { before: answering(/classes/, 500) }, NO_ROOMS, NO_SOCKET],
  ],
  [
    [/error page had replaced it/, /policy forbids its socket/],
    [{ before: answering(/AAAAAA/, 200) }, setting('content-security-policy', "connect-src 'none'"), NO_ROOMS],
  ],
  [
    [/CORS preflight/, /Idempotency-Key is lost/],
    [withholding('access-control-allow-origin'), dropping('idempotency-key'), NO_SOCKET],
  ],
  [[/FAIL +A game by socket\s+.*closed/], [{ upgrade: socketThat((socket) => socket.close()) }]],
  [
    [/someone else's view/, /not JSON/],
    [dropping('authorization', 'GET'), { upgrade: socketThat((socket) => socket.send('<')) }],
  ],
  [[/socket did not send a pong/], [{ upgrade: () => {} }, NO_ROOMS], { waitMs: 20 }],
])('finds %s', async (findings, faults, options = {}) => {
  const { failures, text } = await check(open, together(faults), options);
  for (const finding of findings) expect(text).toMatch(finding);
  expect(failures).toBeGreaterThanOrEqual(findings.length);
});

it('fails as a command when the server hangs up, or the address is not one', async () => {
  const front = await standIn(open.url, { before: (request) => Boolean(request.socket.destroy()) });
  onTestFinished(front.stop);
  await expect(run([front.url])).rejects.toThrow(/^1 check of .* failed/);
  await expect(run(['not a site'])).rejects.toThrow(/looks like http/);
});
