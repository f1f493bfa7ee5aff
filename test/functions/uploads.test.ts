import { describe, expect, it } from 'vitest';
import { Database } from '../../functions/store/table/database.ts';
import { Uploads } from '../../functions/store/uploads.ts';
import { sweepUploads } from '../../functions/teaching/sweep-uploads.ts';
import { directClient } from '../../infra/local/dynalite/client.ts';
import { memoryTable } from '../../infra/local/dynalite/memory-table.ts';
import { TABLE, TABLE_NAME } from '../../infra/local/table.ts';
import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { makePack, WRONG } from '../support/packs.ts';

const { draftDays, unusedDays, mediaBytes, quotaBytes } = LIMITS;
const FILES_THAT_FIT = quotaBytes / mediaBytes;
const NAME = `${'a'.repeat(32)}.png`;

function packWith(url) {
  const pack = makePack(1, 5);
  for (const question of pack.questions) question.media = { kind: 'image', url };
  return pack;
}

/** A sweep reads the whole table, so each test has its own. */
async function startSchool() {
  const table = memoryTable(TABLE);
  const school = { now: 1_900_000_000_000, deleted: [], beforeCall: async (_body) => {} };
  const client = directClient(async ({ headers, body }) => {
    const text = await new Response(body).text();
    await school.beforeCall(text);
    const reply = await table({ operation: headers['x-amz-target'].split('.')[1], input: JSON.parse(text) });
    return { statusCode: reply.statusCode, text: JSON.stringify(reply.body) };
  });
  const database = new Database(client, TABLE_NAME);
  const media = {
    allowUpload: async (url, _type, size) => ({ url, fields: { size: String(size) } }),
    delete: async (name) => void school.deleted.push(`/media/${name}`),
  };
  const api = startInstance(database, { media, now: () => school.now });

  async function call(token, address, body) {
    const { status, json } = await api.call(...address.split(' '), { token, body });
    if (status >= 300) throw new Error(`${address}: ${json.detail}`);
    return json;
  }
  const invite = (name) => call(OWNER_KEY, 'POST /teachers', { name });
  const ask = (token, body, key) =>
    api.call('POST', '/media', { token, key, body: { type: 'image/png', size: mediaBytes, ...body } });
  const upload = async (token, body) => (await ask(token, body)).json.url;
  const fill = async (token, files = FILES_THAT_FIT) => {
    for (const _ of range(files)) expect((await ask(token)).status).toBe(201);
  };
  function sweepAfter(days) {
    school.now += days * DAY_MS;
    return sweepUploads(api.services, media);
  }
  const teacher = await invite('Ms Okafor');
  const uploads = new Uploads(database);
  return Object.assign(school, { ...teacher, media, uploads, call, invite, ask, upload, fill, sweepAfter });
}

describe("a teacher's quota", () => {
  it('takes files to the last byte, says what frees space, and is theirs alone', async () => {
    const { key, ask, fill, invite, sweepAfter } = await startSchool();
    await fill(key);
    const refusal = await ask(key, { size: 1 }, 'a-key-that-is-left-unused');
    expect(refusal.json).toMatchObject({ status: 413, detail: expect.stringMatching(/500 MB.*To free space/) });
    expect((await ask((await invite('Mr Lund')).key)).status).toBe(201);
    await fill(OWNER_KEY, FILES_THAT_FIT + 1);

    await sweepAfter(draftDays);
    expect((await ask(key, { size: 1 })).status).toBe(413);
    await sweepAfter(unusedDays);
    expect((await ask(key, { size: 2 })).json.upload.fields).toEqual({ size: '2' });
  });

  it('holds when requests race, and counts the copies of one request once', async () => {
    const { key, ask, fill } = await startSchool();
    await fill(key, FILES_THAT_FIT - 3);
    const again = () => ask(key, {}, 'one-key-for-every-copy');
    const [first, ...copies] = await Promise.all(range(4).map(again));
    const racers = await Promise.all(range(5).map(() => ask(key)));
    expect(racers.map(({ status }) => status).sort()).toEqual([201, 201, 413, 413, 413]);
    for (const { json } of [...copies, await again()]) expect(json.url).toBe(first.json.url);
  });

  it('limits how many files there are, however small', async () => {
    const { id, key, now, ask, uploads } = await startSchool();
    await uploads.change(id, () =>
      Object.fromEntries(range(LIMITS.quotaFiles - 1).map((n) => [n, { size: 1, at: now }])),
    );
    expect([(await ask(key, { size: 1 })).status, (await ask(key, { size: 1 })).status]).toEqual([201, 413]);
  });

  it('counts a file that the owner restores, once, and never refuses it', async () => {
    const { id, key, ask, fill } = await startSchool();
    for (const _ of range(2))
      expect((await ask(OWNER_KEY, { name: NAME, teacher: id })).json.url).toBe(`/media/${NAME}`);
    await fill(key, FILES_THAT_FIT - 1);
    expect((await ask(key, { size: 1 })).status).toBe(413);
    expect((await ask(OWNER_KEY, { name: NAME.replace('a', 'b'), teacher: id })).status).toBe(201);
    expect((await ask(OWNER_KEY, { name: NAME, teacher: 't0123456789ab' })).status).toBe(404);
  });

  it("lets neither a teacher nor the owner's classroom computer name a file or its teacher", async () => {
    const { id, key, ask, call } = await startSchool();
    const lesson = await call(undefined, 'POST /pairings');
    await call(OWNER_KEY, `PUT /pairings/${lesson.code}`, {});
    for (const token of [key, lesson.key]) {
      for (const body of [{ name: NAME }, { teacher: id }]) expect((await ask(token, body)).status).toBe(403);
    }
  });
});

describe('the sweep', () => {
  it('deletes a file only after its time as a draft and weeks unused, and never one that is not recorded', async () => {
    const { key, upload, sweepAfter, deleted } = await startSchool();
    const files = [await upload(key), await upload(OWNER_KEY)];
    await upload(OWNER_KEY, { name: NAME });
    for (const days of [0, draftDays - 1, 1, unusedDays - 1]) await sweepAfter(days);
    expect(deleted).toEqual([]);
    for (const days of [1, 1000, 1000]) await sweepAfter(days);
    expect(deleted.sort()).toEqual(files.sort());
  });

  it('needs two runs, even on a laptop that was off for years', async () => {
    const { key, upload, sweepAfter } = await startSchool();
    await upload(key);
    expect([await sweepAfter(1000), await sweepAfter(0)]).toEqual([[], []]);
  });

  async function setHomework({ key, call }, pack) {
    const { id, pupils } = await call(key, 'POST /classes', { name: '7B', pupils: ['Asha'] });
    const homework = await call(key, `POST /classes/${id}/assignments`, { pack });
    return { id, pass: pupils[0].pass, column: homework.id };
  }

  /** Each puts a pack to use, and may give a way to end that. A room ends by itself. */
  const USES = {
    async "a colleague's copy of a deleted pack"({ key, call, invite }, pack) {
      const { id } = await call(key, 'POST /packs', pack);
      const { link } = await call(key, `POST /packs/${id}/link`);
      const colleague = await invite('Mr Lund');
      const copy = await call(colleague.key, 'POST /packs/copies', { link });
      await call(key, `DELETE /packs/${id}`);
      await call(OWNER_KEY, `DELETE /teachers/${colleague.id}/key`);
      return async () =>
        call((await call(OWNER_KEY, `POST /teachers/${colleague.id}/key`)).key, `DELETE /packs/${copy.id}`);
    },
    async "the owner's pack, by the file's whole address"({ call }, pack) {
      const whole = packWith(`https://quiz.example.org${pack.questions[0].media.url}?v=2`);
      const { id } = await call(OWNER_KEY, 'POST /packs', whole);
      return () => call(OWNER_KEY, `DELETE /packs/${id}`);
    },
    async "a visitor's room"({ call }, pack) {
      await call(undefined, 'POST /rooms', { game: 'jeopardy', pack });
    },
    async "a room's next game, whose pack has been deleted"({ key, call }, pack) {
      const { id } = await call(key, 'POST /packs', pack);
      const { code } = await call(key, 'POST /rooms', { game: 'high-low' });
      await call(key, `POST /rooms/${code}/next-game`, { game: 'jeopardy', pack: id });
      await call(key, `DELETE /packs/${id}`);
    },
    async homework(school, pack) {
      const { id } = await setHomework(school, pack);
      return () => school.call(school.key, `DELETE /classes/${id}`);
    },
    async 'a round of practice, whose homework has been deleted'(school, pack) {
      const { key, call } = school;
      const { id, pass, column } = await setHomework(school, pack);
      const { question } = await call(pass, `GET /assignments/${column}/next`);
      await call(pass, `POST /assignments/${column}/answer`, { question: question.id, text: WRONG });
      school.now += DAY_MS;
      await call(pass, 'GET /assignments/practice/next');
      await call(key, `DELETE /classes/${id}/columns/${column}`);
      return () => call(key, `DELETE /classes/${id}`);
    },
  };

  /** A school with one file, which the next sweep will delete unless something uses it. */
  async function withOverdueFile() {
    const school = await startSchool();
    const url = await school.upload(school.key);
    await school.sweepAfter(draftDays);
    school.now += unusedDays * DAY_MS;
    return { school, url, pack: packWith(url) };
  }

  it.each(Object.entries(USES))('keeps the file of %s, and then counts its unused days afresh', async (_, use) => {
    const { school, url, pack } = await withOverdueFile();
    const end = await use(school, pack);
    for (const days of [0, LIMITS.roomDays]) await school.sweepAfter(days);
    await end?.();
    for (const days of [1, unusedDays - 1]) await school.sweepAfter(days);
    expect(school.deleted).toEqual([]);
    await school.sweepAfter(1);
    expect(school.deleted).toEqual([url]);
  });

  it.each([
    ['a pack', ({ key, call }, pack) => call(key, 'POST /packs', pack)],
    ['homework', setHomework],
  ])('keeps a file that %s takes up after the search has looked there', async (_, use) => {
    const { school, pack } = await withOverdueFile();
    school.beforeCall = async (body) => {
      if (!body.includes('uploads-in-rooms')) return;
      school.beforeCall = async () => {};
      await use(school, pack);
    };
    expect(await school.sweepAfter(0)).toEqual([]);
  });

  it('deletes nothing if any one of its reads fails, and finishes what was cut short', async () => {
    const { school, url } = await withOverdueFile();
    const other = packWith(`/media/${NAME}`);
    await school.call(school.key, 'POST /packs', other);
    await setHomework(school, other);
    let failing = 0;
    for (; school.deleted.length === 0; failing++) {
      let calls = 0;
      school.beforeCall = async () => {
        if (calls++ === failing) throw new Error('The table is down.');
      };
      await expect(school.sweepAfter(0)).rejects.toThrow();
    }
    expect(failing).toBeGreaterThan(15);
    school.beforeCall = async () => {};
    expect(Object.keys(await school.uploads.ledger(school.id))).toHaveLength(1);
    await school.sweepAfter(0);
    expect([school.deleted, await school.uploads.ledger(school.id)]).toEqual([[url, url], {}]);
  });

  it('starts again for a file that is restored, even to another teacher', async () => {
    const { school, url } = await withOverdueFile();
    await school.upload(OWNER_KEY, { name: url.replace('/media/', ''), teacher: 'owner' });
    for (const days of [0, draftDays]) await school.sweepAfter(days);
    expect(school.deleted).toEqual([]);
    await school.sweepAfter(unusedDays);
    expect(school.deleted).toEqual([url]);
  });
});
