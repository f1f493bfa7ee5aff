import type { Client } from '../../shared/api/client.ts';
import type { NewRoom } from '../../shared/api/schemas/replies.ts';
import { randomKey } from '../../shared/api/transport.ts';
import type { View } from '../../shared/games/views.ts';
import { Fault, PASS_API, READ_LOGS } from './fault.ts';
import type { Probe } from './socket.ts';

/** Starts to follow a room as one player. What it gives waits until that player has seen a version. */
export type Follow = (code: string, token: string) => (version: number) => Promise<View>;

const DRAWS = 2;
const NO_304 = new Fault(
  'An unchanged view was sent again: ETag or If-None-Match is lost on the way.',
  'Games still work, but a device without a socket downloads the whole view at every poll.',
);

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
      if (!polled || polled.view.version < version) throw new Fault('A poll gave an old view.', PASS_API);
      ({ etag } = polled);
      const again = await client.poll(code, token, etag);
      if (again && again.view.version < version) throw new Fault('A poll gave an old view.', PASS_API);
      if (again) note(NO_304);
      return polled.view;
    };
  };
}

export function bySocket(probe: Probe): Follow {
  return (code, token) => {
    probe.send({ type: 'watch', code, token });
    return (version) =>
      probe.expect('the new view', (sent) => sent.type === 'view' && sent.view.version >= version && sent.view);
  };
}

export async function playGame(client: Client, { code, hostToken }: NewRoom, follow: Follow): Promise<void> {
  const seats = [await client.join(code, 'Check 1'), await client.join(code, 'Check 2')] as const;
  const seen = follow(code, seats[0].token);
  if ((await seen(0)).you?.id !== seats[0].id) throw new Fault("A player was sent someone else's view.", PASS_API);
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
      throw new Fault('A move that was sent again was refused: Idempotency-Key is lost on the way.', PASS_API);
    });
  }
  if (view.status !== 'over') throw new Fault('The game did not end when it should have.', READ_LOGS);
}
