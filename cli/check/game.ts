import type { Client } from '../../shared/api/client.ts';
import type { NewRoom } from '../../shared/api/schemas/replies.ts';
import { randomKey } from '../../shared/api/transport.ts';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/terminal/check.ts';
import { Fault } from './fault.ts';
import type { Probe } from './socket.ts';

/** Starts to follow a room as one player. The function that it returns waits until that player sees a given version. */
export type Follow = (code: string, token: string) => (version: number) => Promise<View>;

const DRAWS = 2;
const NO_304 = new Fault(words.etagLost(), words.pollsCostMore());

/** High or Low needs no questions, and leaves nothing in the library. */
export function openRoom(client: Client, ownerKey: string | undefined): Promise<NewRoom> {
  return client.createRoom({ game: 'high-low', options: { draws: DRAWS } }, ownerKey);
}

/** A site that never answers 304 still plays, so that is only noted. */
export function byPolling(client: Client, note: (fault: Fault) => void): Follow {
  return (code, token) => {
    let etag: string | null = null;
    return async (version) => {
      const polled = await client.poll(code, token, etag);
      if (!polled || polled.view.version < version) throw new Fault(words.oldView(), words.passApi());
      ({ etag } = polled);
      const again = await client.poll(code, token, etag);
      if (again && again.view.version < version) throw new Fault(words.oldView(), words.passApi());
      if (again) note(NO_304);
      return polled.view;
    };
  };
}

export function bySocket(probe: Probe): Follow {
  return (code, token) => {
    probe.send({ type: 'watch', code, token });
    return (version) =>
      probe.expect('view', (sent) => sent.type === 'view' && sent.view.version >= version && sent.view);
  };
}

export async function playGame(client: Client, { code, hostToken }: NewRoom, follow: Follow): Promise<void> {
  const seats = [await client.join(code, 'Check 1'), await client.join(code, 'Check 2')] as const;
  const seen = follow(code, seats[0].token);
  if ((await seen(0)).you?.id !== seats[0].id) throw new Fault(words.wrongView(), words.passApi());
  let view = await seen((await client.act(code, hostToken, 'start', {})).version);
  for (let draw = 0; draw < DRAWS; draw++) {
    const { token } = seats.find(({ id }) => id === view.turn) ?? seats[0];
    const headers = { 'idempotency-key': randomKey() };
    const move = {
      method: 'POST',
      path: `/rooms/${code}/draw-card`,
      token,
      headers,
      json: { step: view.step },
    } as const;
    view = await seen((await client.json<View>(move)).version);
    await client.send(move).catch((error) => {
      if (error.problem?.status !== 409) throw error;
      throw new Fault(words.idempotencyLost(), words.passApi());
    });
  }
  if (view.status !== 'over') throw new Fault(words.didNotEnd(), words.readLogs());
}
