import { expect, it } from 'vitest';
import { gameChecks } from './games.checks.ts';
import { libraryChecks } from './library.checks.ts';
import { limitChecks } from './limits.checks.ts';
import { roleChecks } from './roles.checks.ts';
import { choreChecks, schoolChecks } from './school.checks.ts';
import { SITE, useStage } from './stage.ts';
import { ALL_LAMBDAS, OWNER_KEY, type Synthesis } from './synthesis.ts';

export function bundleChecks(stack: () => Synthesis): void {
  const stage = useStage(stack);

  it('answer a ping', async () => {
    expect(await stage.gateway.say('idle=', { type: 'ping' })).toEqual({ statusCode: 200 });
    expect(stage.latest('idle=')).toEqual({ type: 'pong' });
  });

  it('say where the socket is, and know the owner', async () => {
    const socketUrl = `wss://${stack().api('WEBSOCKET')}.execute-api.us-east-1.amazonaws.com/live`;
    expect(await stage.client.config()).toEqual({ socketUrl, rooms: 'anyone', owner: false, teacher: false });
    expect(await stage.client.config(OWNER_KEY)).toMatchObject({ owner: true });
  });

  it('answer a poll with 304 while nothing changes', async () => {
    const { code } = await stage.client.createRoom({ game: 'wheel' });
    const first = await stage.client.poll(code);
    expect(await stage.client.poll(code, undefined, first?.etag)).toBeNull();
  });

  it("answer an unknown path with a problem, and another Lambda's preflight", async () => {
    const missing = await stage.gateway.fetch(`${SITE}/api/v1/nothing`);
    expect(await missing.json()).toMatchObject({ status: 404, code: 'not_found' });

    const headers = { origin: 'https://other.invalid', 'access-control-request-method': 'POST' };
    const preflight = await stage.gateway.fetch(`${SITE}/api/v1/rooms/ABCD/spin`, { method: 'OPTIONS', headers });
    expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([204, '*']);
  });

  it.each([
    ['a word list', { answer: 'Vesuvius', response: 'vesuvious' }],
    ['the library of units', { answer: '3 km', response: '3000 metres' }],
    ["a language's number words", { answer: '21', language: 'de', response: 'einundzwanzig' }],
  ])('load %s on demand', async (_, question) => {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(question) };
    const reply = await stage.gateway.fetch(`${SITE}/api/v1/judge`, post);
    expect(await reply.json()).toMatchObject({ right: true });
  });

  gameChecks(stage);
  libraryChecks(stage);
  schoolChecks(stage);
  limitChecks(stage);
  choreChecks(stage);
  roleChecks(stage);

  it.each(ALL_LAMBDAS)('log lines of JSON from %s, with no name and no fault', async (name) => {
    const logs = stage.gateway.warm.get(stack().lambda(name).id)?.logs ?? [];
    await expect.poll(() => logs.length).toBeGreaterThan(0);
    for (const line of logs) expect(JSON.parse(line)).toBeTypeOf('object');
    expect(logs.filter((line) => /Quill|push-failed|"status":5/.test(line))).toEqual([]);
  });
}
