import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { range } from '../../../shared/core/lists.ts';
import { RIVAL_PACKAGE, startServer } from './processes.ts';
import { allShow, responseOf, Screen } from './screen.ts';

/** Speaks boardgame.io's protocol over its own socket library. Like our side, it runs no client framework. */
async function connect(url, match, size, player) {
  const { io } = createRequire(join(RIVAL_PACKAGE, 'package.json'))('socket.io-client');
  const socket = io(`${url}/quiz`, { transports: ['websocket'], forceNew: true, reconnection: false, timeout: 60_000 });
  const screen = new Screen();
  socket.on('update', (_match, { G, _stateID }) => screen.show(G, _stateID));
  const fetchStored = async () => {
    socket.emit('sync', match, player, undefined, size);
    return (await new Promise((resolve) => socket.once('sync', (_match, synced) => resolve(synced)))).state;
  };
  const { G, _stateID } = await fetchStored();
  screen.show(G, _stateID);
  return Object.assign(screen, {
    fetchStored,
    move(type, ...args) {
      socket.emit('update', { type: 'MAKE_MOVE', payload: { type, args, playerID: player } }, 0, match, player);
    },
    bytes: () => socket.io.engine.transport.ws._socket.bytesRead,
    close: () => socket.close(),
  });
}

async function openRoom(url, size) {
  const match = randomUUID();
  const bigScreen = await connect(url, match, size, undefined);
  const phones = [];
  for (const pupil of range(size)) phones.push(await connect(url, match, size, String(pupil)));
  const screens = [bigScreen, ...phones];
  let asked = 0;
  const resultShown = () => allShow(screens, ({ closed }) => closed === asked);
  return {
    phones,
    async ask() {
      phones[0].move('choose', asked % 6, Math.floor(asked / 6));
      asked++;
      await allShow(screens, ({ question }) => question);
    },
    async skip() {
      phones[0].move('close');
      await resultShown();
    },
    async answer() {
      for (const [pupil, phone] of phones.entries()) phone.move('answer', responseOf(pupil));
      await resultShown();
    },
    async checkStored() {
      let { G } = await bigScreen.fetchStored();
      // It broadcasts before it saves.
      for (let tries = 0; G.closed < asked && tries < 100; tries++) ({ G } = await bigScreen.fetchStored());
      assert.equal(G.closed, asked);
      assert.deepEqual(
        G.last.results.map(({ response }) => response),
        range(size).map(responseOf),
      );
    },
    close: () => screens.map((screen) => screen.close()),
  };
}

export async function startRival(store: 'file' | 'memory') {
  const script = join(RIVAL_PACKAGE, 'server.mjs');
  const { url, stop } = await startServer((folder) => (store === 'file' ? [script, folder] : [script]));
  const open = (size) => openRoom(url, size);
  return { openClass: open, openAudience: open, stop };
}
