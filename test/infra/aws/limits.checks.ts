import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { expect, it } from 'vitest';
import type { NewRoom } from '../../../shared/api/schemas/replies.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import { below } from '../../../shared/core/random.ts';
import { TABLE_NAME } from '../../support/dynalite.ts';
import { packOf } from '../../support/packs.ts';
import { seeded } from '../../support/random.ts';
import type { Stage } from './stage.ts';
import type { Json } from './synthesis.ts';

const ITEM_BYTES = 400 * 1024;
const KEPT_FOR_GOOD =
  /^(packs|trees|teachers|shared-packs|uploads|(packs?|tree|record|matrices|classes|class|pass)#.*)$/;

const random = seeded(1);
const drawn = (first: number, span: number, length: number): string =>
  String.fromCodePoint(...range(length).map(() => first + below(random, span)));
/** Three bytes a character, and hard to compress. */
const chinese = (length: number): string => drawn(0x4e00, 20_000, length);
/** As many bytes as a name may take: each Devanagari letter carries four marks. */
const longestName = (): string =>
  range(LIMITS.nameLength)
    .map(() => drawn(0x915, 16, 1) + drawn(0x941, 8, 4))
    .join('');

/** Names and values in UTF-8, with the wire's punctuation on top. dynalite counts characters, and lets too much in. */
function bytesOf(item: Json): number {
  const binary = (_key: string, value: Json): Json =>
    value?.B ? ' '.repeat(Buffer.byteLength(value.B, 'base64')) : value;
  return Buffer.byteLength(JSON.stringify(item, binary));
}

export function limitChecks(stage: Stage): void {
  /** Every seat is taken, every text is as long as it may be, and the host's console is watching. */
  async function crowdedRoom(choices: number): Promise<NewRoom> {
    const long = (): string => chinese(LIMITS.questionLength);
    const questions = range(5).map(() => {
      const all = range(choices || 1).map(long);
      return { text: long(), note: long(), answer: all[0] ?? '', ...(choices > 0 && { choices: all }) };
    });
    const room = await stage.client.createRoom({
      game: 'jeopardy',
      options: { answering: 'everyone', judging: 'host' },
      pack: packOf(questions),
      players: range(LIMITS.seats).map(longestName),
    });
    await stage.client.act(room.code, room.hostToken, 'start', {});
    return room;
  }

  const choose = ({ code, players }: NewRoom, card: number): Promise<unknown> =>
    stage.client.act(code, players[card]?.token ?? '', 'choose', { category: 0, card });
  const watch = ({ code, hostToken }: NewRoom): Promise<unknown> =>
    stage.gateway.say('console=', { type: 'watch', code, token: hostToken });

  it('push the view of a full room with the longest names and answers in one message', async () => {
    const room = await crowdedRoom(0);
    const { code, hostToken, players } = room;
    for (const card of [0, 1]) {
      await choose(room, card);
      for (const { token } of players) {
        await stage.client.act(code, token, 'answer', { text: chinese(LIMITS.answerLength) });
      }
      if (card === 0) await stage.client.act(code, hostToken, 'skip', {});
    }
    await watch(room);
    const { view } = stage.latest('console=');
    expect(view.console.dockets.map(({ groups }: Json) => groups.length)).toEqual([LIMITS.seats, LIMITS.seats]);
    expect(Buffer.byteLength(JSON.stringify(view))).toBeGreaterThan(90_000);
  });

  it('tell a socket to poll for a view that no message can hold', async () => {
    const room = await crowdedRoom(26);
    await choose(room, 0);
    await stage.client.act(room.code, room.hostToken, 'skip', {});
    await watch(room);
    expect(stage.latest('console=').type).toBe('view');
    await choose(room, 1);
    expect(stage.latest('console=').problem).toMatchObject({ code: 'too_large' });
    expect((await stage.client.view(room.code)).game).toMatchObject({ phase: 'answer' });
  });

  it('take the largest file, and compress or refuse a reply that Lambda could not return', async () => {
    // A backslash is two bytes in the pack, and four in the Lambda's reply.
    const row = (index: number): string => `Q${index} ${'\\'.repeat(990)},A${index}\n`;
    const file = `question,answer\n${range(2000).map(row).join('')}`.padEnd(LIMITS.fileBytes, ' ');
    const call = { method: 'POST', path: '/packs/import?name=long.csv', file } as const;
    expect((await stage.client.json<Json>(call)).pack.questions).toHaveLength(2000);
    const plain = stage.client.send({ ...call, headers: { 'accept-encoding': 'identity' } });
    await expect(plain).rejects.toMatchObject({ problem: { code: 'too_large' } });
  });

  it('say so when the table refuses an item for its size', async () => {
    const table = stage.gateway.database.connect();
    const item = { pk: 'room#full', sk: 'v#1', text: 'x'.repeat(ITEM_BYTES) };
    await expect(table.put(item)).rejects.toMatchObject({ code: 'too_large' });
  });

  it('write no item over 400 kB, and let all but what teachers keep expire', async () => {
    const { database, written, now } = stage.gateway;
    // Ballots and the audience's items are changed in place, so only the table has them whole.
    const { Items = [] } = await database.client().send(
      new ScanCommand({
        TableName: TABLE_NAME,
        FilterExpression: 'attribute_not_exists(#data)',
        ExpressionAttributeNames: { '#data': 'data' },
      }),
    );
    const kinds = new Set<string>();
    for (const item of [...written, ...Items]) {
      const key = `${item.pk.S} ${item.sk.S}`;
      expect(bytesOf(item), key).toBeLessThan(ITEM_BYTES);
      if (KEPT_FOR_GOOD.test(item.pk.S) || /^matrix#\S+ file#/.test(key)) expect(item.expires, key).toBeUndefined();
      else {
        const days = (Number(item.expires?.N) * 1000 - now) / 86_400_000;
        // A public pack's copy lasts until the last room that may share it has expired.
        const most = LIMITS.roomDays * (item.pk.S.startsWith('bank#') ? 2 : 1);
        expect(days > 0 && days <= most, key).toBe(true);
        kinds.add(item.pk.S.split('#')[0]);
      }
    }
    expect([...kinds].sort()).toEqual([
      'audience',
      'bank',
      'code',
      'connection',
      'matrix',
      'request',
      'room',
      'rooms',
      'uploads-in-rooms',
      'watch',
    ]);
  });
}
