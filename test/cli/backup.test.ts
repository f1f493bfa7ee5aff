import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { FORMAT, sha256 } from '../../cli/backup/archive.ts';
import { uploadName } from '../../cli/backup/links.ts';
import { download, placeMedia } from '../../cli/backup/media.ts';
import { restoreSite } from '../../cli/backup/restore.ts';
import { saveSite } from '../../cli/backup/save.ts';
import { signIn } from '../../cli/remote.ts';
import { PETS_SHEET } from '../support/matrices.ts';
import { startServer } from '../support/server.ts';
import { answering, makeSite, standIn } from './stand-in.ts';

const PICTURE = `${'a'.repeat(32)}.png`;
const NOT_FOUND = { status: 404, code: 'not_found', title: 'Not found', detail: 'No such route.' };
const PROBLEM = { 'content-type': 'application/problem+json' };
const folder = makeSite();
const saved = join(folder, 'saved.zip');
let now = Date.now();
const running = [];
afterAll(() => Promise.all(running.map((server) => server.stop())).then(() => rmSync(folder, { recursive: true })));

async function install() {
  const server = await startServer({ site: folder, now: () => now++ });
  running.push(server);
  const { client, url, ownerKey } = server;
  const owner = await signIn(url, ownerKey);
  const call = (method, path, more = {}) => client.json({ method, path, token: ownerKey, ...more });
  const saying = async (work) => {
    const lines = [];
    await work((line) => lines.push(line));
    return lines.join('\n');
  };
  return {
    ...server,
    owner,
    call,
    tree: (id) => call('GET', `/trees/${id}/backup`),
    save: (file) => saying((say) => saveSite(owner, file, say)),
    restore: (file, options) => saying((say) => restoreSite(owner, file, say, options)),
    async retitle(id, title) {
      const reply = await client.send({ path: `/packs/${id}`, token: ownerKey });
      const headers = { 'if-match': reply.headers.get('etag') };
      await call('PUT', `/packs/${id}`, { json: { ...(await reply.json()), title }, headers });
    },
    /** Says no until the computer gives up. */
    async teach(tree, thing, matrix?) {
      const room = await client.createRoom({ game: 'twenty-questions', options: { tree, matrix }, players: ['Asha'] });
      const act = (name, body) => client.act(room.code, room.players[0].token, name, body);
      let view = await client.act(room.code, room.hostToken, 'start', {});
      while (view.game.phase !== 'teach') view = await act('tree-guess', { reply: 'no' });
      await act('teach', { thing, question: `Is it like a ${thing}?`, reply: 'yes' });
    },
  };
}

let laptop;
let packId;
let petsId;
beforeAll(async () => {
  laptop = await install();
  const { url } = await placeMedia(laptop.owner, PICTURE, Buffer.from('a picture'));
  const links = [url, 'https://pictures.example/cat.png', `/media/${'b'.repeat(32)}.png`];
  const questions = links.map((link) => ({
    text: 'What is it?',
    answer: 'बिल्ली',
    media: { kind: 'image', url: link },
  }));
  ({ id: packId } = await laptop.call('POST', '/packs', { json: { title: 'Cats', questions } }));
  await laptop.call('PUT', `/packs/${packId}/sharing`, { json: { shared: true } });
  ({ id: petsId } = await laptop.call('POST', '/trees?title=Pets', { file: 'Q: Does it bark?\nA: dog\nA: cat\n' }));
  for (const tree of ['starter', 'blank', petsId]) await laptop.teach(tree, 'quokka');
  await laptop.call('PUT', '/trees/starter/nodes/0', { json: { text: 'Does it live?' } });
  await laptop.call('PUT', `/trees/${petsId}`, { json: { frozen: true } });
  expect(await laptop.save(saved)).toMatch(
    /Warning: "Cats" links to \/media\/b+.*\nSaved 1 pack, 3 trees and 1 media file/,
  );
});

it('moves everything, and changes nothing the second time', async () => {
  const other = await install();
  await other.restore(saved);
  for (const path of [`/packs/${packId}`, '/trees/starter', '/trees/blank', `/trees/${petsId}`]) {
    expect(await other.call('GET', `${path}/backup`)).toEqual(await laptop.call('GET', `${path}/backup`));
  }
  expect(await other.tree(petsId)).toMatchObject({ frozen: true, losses: 1, lessons: [{ side: 'yes' }] });
  expect((await other.client.packs()).packs.at(-1).title).toBe('Cats');
  expect(String(await download(other.url, PICTURE))).toBe('a picture');
  expect(statSync(saved).mode & 0o077).toBe(0);
  expect(await other.restore(saved, { copies: true })).toMatch(/^Uploaded 0 .*(\nunchanged [^:\n]+){4}$/);

  // What is learned and saved there can be brought back, and an older backup undoes none of it.
  const third = await install();
  await third.restore(saved);
  await other.teach('starter', 'yak');
  await other.retitle(packId, 'Cats, improved');
  await other.save(join(folder, 'later.zip'));
  await third.restore(join(folder, 'later.zip'));
  await third.restore(saved);
  expect(await third.tree('starter')).toEqual({ ...(await other.tree('starter')), losses: 2 });
  expect((await third.call('GET', `/packs/${packId}`)).title).toBe('Cats, improved');
});

it("keeps the site's own lessons, prunings, settings and files, and adds copies only once", async () => {
  const other = await install();
  await other.teach('blank', 'yak');
  await placeMedia(other.owner, PICTURE, Buffer.from('another picture'));
  expect(await other.restore(saved)).toMatch(/"A blank slate": it differs[\s\S]*--copies/);
  const { url } = (await other.call('GET', `/packs/${packId}`)).questions[0].media;
  expect(String(await download(other.url, uploadName(url, other.url)))).toBe('a picture');
  expect(String(await download(other.url, PICTURE))).toBe('another picture');

  const [lesson] = (await other.call('GET', `/trees/${petsId}/nodes`)).nodes;
  await other.call('DELETE', `/trees/${petsId}/nodes/${lesson.id}`);
  await other.call('PUT', `/trees/${petsId}`, { json: { frozen: false } });
  await other.retitle(packId, 'Mine');
  for (const _time of [1, 2]) await other.restore(saved, { copies: true });
  expect(await other.tree(petsId)).toMatchObject({ frozen: false, file: 'Q: Does it bark?\nA: dog\nA: cat\n' });
  expect((await other.tree('blank')).file).toContain('yak');
  expect((await other.call('GET', '/trees')).trees).toHaveLength(5);
  const { packs } = await other.call('GET', '/packs');
  expect(packs.filter(({ builtIn }) => !builtIn).map(({ title }) => title)).toEqual(['Cats (from backup)', 'Mine']);
});

it("moves the owner's matrices and each teacher's, with what they have learned, to a site that knows of them", async () => {
  const [from, to] = [await install(), await install()];
  const { key } = await from.call('POST', '/teachers', { json: { name: 'Ann' } });
  const { id } = await from.call('POST', '/matrices?title=Pets', { file: PETS_SHEET, token: key });
  for (const matrix of [id, 'everyday']) await from.teach(undefined, 'quokka', matrix);
  const file = join(folder, 'matrices.zip');
  expect(await from.save(file)).toContain('2 matrices');
  const old = await standIn(to.url, { before: answering(/matrices/, 404, JSON.stringify(NOT_FOUND), PROBLEM) });
  onTestFinished(old.stop);
  await expect(restoreSite(await signIn(old.url, to.ownerKey), file, () => {})).rejects.toThrow(
    'Update the site first',
  );

  await to.call('GET', '/matrices/everyday');
  expect(await to.restore(file)).toMatch(/updated +matrix "Everyday things"\nadded +matrix "Pets"/);
  for (const path of [id, 'everyday'].map((matrix) => `/matrices/${matrix}/backup`)) {
    expect(await to.call('GET', path)).toEqual(await from.call('GET', path));
  }
  expect((await to.call('GET', `/matrices/${id}`, { token: key })).own).toBe(true);
});

it('takes a full link to its own site for an upload, and no other', () => {
  expect(uploadName(`https://quiz.example/media/${PICTURE}`, 'https://quiz.example')).toBe(PICTURE);
  expect(uploadName(`https://quiz.example.net/media/${PICTURE}`, 'https://quiz.example')).toBeUndefined();
});

it('downloads and uploads a file again when the gateway throttles it', async () => {
  let transfers = 0;
  const throttle = answering(/^\/media/, 500);
  const before = (request, response) =>
    request.url.startsWith('/media') && transfers++ % 2 === 0 && throttle(request, response);
  const front = await standIn(laptop.url, { before });
  onTestFinished(front.stop);
  const name = `${'c'.repeat(32)}.png`;
  await placeMedia(await signIn(front.url, laptop.ownerKey), name, Buffer.from('a third picture'));
  expect(String(await download(front.url, name))).toBe('a third picture');
  expect(transfers).toBe(6);
});

it('leaves the last backup alone when one fails', async () => {
  const front = await standIn(laptop.url, { before: answering(/media/, 500) });
  onTestFinished(front.stop);
  const place = mkdtempSync(join(folder, 'out'));
  writeFileSync(join(place, 'old.zip'), 'the last backup');
  const owner = await signIn(front.url, laptop.ownerKey);
  await expect(saveSite(owner, join(place, 'old.zip'), () => {})).rejects.toThrow(/not written.*status 500/);
  expect(readdirSync(place)).toEqual(['old.zip']);
  expect(readFileSync(join(place, 'old.zip'), 'utf8')).toBe('the last backup');
});

it('needs the owner key, and gives it to no other origin', async () => {
  await expect(signIn(laptop.url, 'wrong')).rejects.toThrow('is not the owner key');
  for (const path of [`/packs/${packId}/backup`, '/trees/blank/backup']) {
    for (const method of ['GET', 'PUT']) {
      await expect(laptop.client.send({ method, path })).rejects.toHaveProperty('problem.status', 401);
    }
  }
  const bucket = await standIn(laptop.url, { before: answering(/./, 204) });
  const grant = JSON.stringify({ url: '/media/new.png', upload: { url: `${bucket.url}/upload`, fields: {} } });
  const [granting, moving] = [
    answering(/v1\/media/, 201, grant),
    answering(/packs/, 307, '', { location: bucket.url }),
  ];
  const front = await standIn(laptop.url, { before: (...both) => granting(...both) || moving(...both) });
  onTestFinished(() => [bucket, front].forEach(({ stop }) => void stop()));
  const owner = await signIn(front.url, laptop.ownerKey);
  await placeMedia(owner, `${'c'.repeat(32)}.png`, Buffer.from('new'));
  await expect(saveSite(owner, join(folder, 'no.zip'), () => {})).rejects.toThrow('It redirects');
  expect(bucket.seen.map(({ url }) => url)).toEqual(['/upload']);
  expect(JSON.stringify(bucket.seen)).not.toContain(laptop.ownerKey);
});

describe('a bad archive', () => {
  const bytes = (value) => Buffer.from(typeof value === 'string' ? value : JSON.stringify(value));
  const PACK = { savedAt: 1, shared: true, pack: { title: 'Stray', questions: [] } };
  const TREE = { title: 'T', frozen: false, settingsAt: 0, wins: 0, losses: 0, file: 'A: cat', lessons: [] };
  function zipOf(more, format = FORMAT) {
    const all = Object.entries({ 'packs/stray.json': PACK, ...more }).map(([name, value]) => [name, bytes(value)]);
    const files = Object.fromEntries(all.map(([name, content]) => [name, sha256(content)]));
    return zipSync({ ...Object.fromEntries(all), 'manifest.json': bytes({ format, files }) }, { level: 1 });
  }
  function understated() {
    const zip = Buffer.from(zipOf({}));
    zip.writeUInt32LE(5, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  }

  it.each([
    [/not a zip file, or file is truncated/, () => readFileSync(saved).subarray(0, 900)],
    [/manifest.json is missing/, () => zipSync({ 'notes.txt': bytes('Hello') })],
    [/checksum/, () => zipSync({ ...unzipSync(readFileSync(saved)), [`media/${PICTURE}`]: bytes('changed') })],
    [/format is "primetime-backup\/99"/, () => zipOf({}, 'primetime-backup/99')],
    [/invalid relative path/, () => zipOf({ '../escape.json': PACK })],
    [/not a pack, a tree, a matrix, a teacher/, () => zipOf({ [`media/${'a'.repeat(32)}.html`]: '<p>' })],
    [/over the limit of 5 MB/, () => zipOf({ 'packs/big.json': ' '.repeat(5.1 * 2 ** 20) })],
    [/too many bytes/, understated],
    [/bad.json is not valid.*pack.title/, () => zipOf({ 'packs/bad.json': { ...PACK, pack: { questions: [] } } })],
    [/but the file ends/, () => zipOf({ 'trees/t.json': { ...TREE, file: 'Q: Is it?\nA: cat' } })],
    [/not a question/, () => zipOf({ 'trees/t.json': { ...TREE, lessons: [{ place: 7, at: 0, side: 'no' }] } })],
  ])('is refused whole: %s', async (cause, make) => {
    writeFileSync(join(folder, 'bad.zip'), make());
    await expect(laptop.restore(join(folder, 'bad.zip'))).rejects.toThrow(cause);
    await expect(laptop.call('GET', '/packs/stray')).rejects.toHaveProperty('problem.status', 404);
  });
});
