import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { sha256 } from '../../cli/backup/archive.ts';
import { download, placeMedia } from '../../cli/backup/media.ts';
import { restoreSite } from '../../cli/backup/restore.ts';
import { saveSite } from '../../cli/backup/save.ts';
import { signIn } from '../../cli/remote.ts';
import { startServer } from '../support/server.ts';
import { answering, makeSite, standIn } from './stand-in.ts';

const PICTURE = `${'a'.repeat(32)}.png`;
const folder = makeSite();
const saved = join(folder, 'saved.zip');
let now = Date.now();
const running = [];
afterAll(() => Promise.all(running.map((server) => server.stop())).then(() => rmSync(folder, { recursive: true })));

async function saying(work, owner, file, options) {
  const lines = [];
  await work(owner, file, (line) => lines.push(line), options);
  return lines.join('\n');
}

async function install() {
  const server = await startServer({ site: folder, now: () => now++ });
  running.push(server);
  const owner = await signIn(server.url, server.ownerKey);
  const as = (token) => (method, path, json) => server.client.json({ method, path, token, json });
  return {
    ...server,
    owner,
    as,
    save: (file) => saying(saveSite, owner, file),
    restore: (file = saved, options = {}) => saying(restoreSite, owner, file, options),
    async answer({ pass }, id, ...texts) {
      for (const text of texts) {
        const { question } = await as(pass)('GET', `/assignments/${id}/next`);
        await as(pass)('POST', `/assignments/${id}/answer`, { question: question.id, text });
      }
    },
    /** All that the teacher and the pupils are shown. */
    shown: () =>
      Promise.all([
        ...['/classes', `/packs/${packId}`].map((path) => as(teacher.key)('GET', path)),
        ...['gradebook', 'missed', `columns/${homework}`, `columns/${game}`, `pupils/${asha.id}`].map((path) =>
          as(teacher.key)('GET', `${classPath}/${path}`),
        ),
        ...[asha, ben].flatMap(({ pass }) => [
          as(pass)('GET', '/me'),
          ...[homework, catchUp].map((id) => as(pass)('GET', `/assignments/${id}/next`)),
        ]),
        as(asha.pass)('GET', '/assignments/practice/next'),
      ]),
  };
}

let laptop, teacher, leaver, packId, classPath, asha, ben, homework, catchUp, game, original;
beforeAll(async () => {
  laptop = await install();
  const owner = laptop.as(laptop.ownerKey);
  teacher = await owner('POST', '/teachers', { name: 'Ms Rao' });
  leaver = await owner('POST', '/teachers', { name: 'Mr Gone' });
  await owner('DELETE', `/teachers/${leaver.id}/key`);
  const call = laptop.as(teacher.key);
  const { url } = await placeMedia(laptop.owner, PICTURE, Buffer.from('a picture'), teacher.id);
  const questions = ['cat', 'dog', 'yak'].map((answer, place) => ({ text: `Animal ${place}?`, answer }));
  ({ id: packId } = await call('POST', '/packs', { title: 'Animals', questions }));
  const made = await call('POST', '/classes', { name: '7B', pupils: ['Asha', 'Ben', 'चारु'] });
  [classPath, [asha, ben]] = [`/classes/${made.id}`, made.pupils];

  const pictured = questions.map((one, place) => (place ? one : { ...one, media: { kind: 'image', url } }));
  ({ id: homework } = await call('POST', `${classPath}/assignments`, { pack: { title: 'Zoo', questions: pictured } }));
  await laptop.answer(asha, homework, 'cow', 'hound', 'emu');
  await laptop.answer(ben, homework, 'cat');
  await call('PUT', `${classPath}/columns/${homework}/rulings`, { question: 1, response: 'hound', right: true });
  ({ id: catchUp } = await call('POST', `${classPath}/assignments`, { missed: homework }));
  await laptop.answer(asha, 'practice', 'no', 'no', 'yak', 'cat');

  const pack = { title: 'Sums', questions: ['1 + 1', '0 + 2'].map((text) => ({ text, answer: '2' })) };
  const room = await call('POST', '/rooms', { game: 'quiz', pack, class: made.id, players: ['Ben', 'Tiger'] });
  const play = async () => {
    await laptop.client.act(room.code, room.hostToken, 'next', {});
    for (const { token } of room.players) await laptop.client.act(room.code, token, 'answer', { text: '3' });
  };
  await laptop.client.act(room.code, room.hostToken, 'start', {});
  await play();
  const [column] = (await call('GET', `${classPath}/gradebook`)).columns.filter(({ kind }) => kind === 'game');
  game = column.id;
  await call('PUT', `${classPath}/columns/${game}/matches`, { player: room.players[1].id, pupil: asha.id });
  await laptop.answer(asha, 'practice', 'no');
  // Nothing but the backup files this question.
  await play();

  expect(await laptop.save(saved)).toMatch(
    /1 pack, .* 1 media file.*\n.*2 invited teachers and 1 class.\n.*holds pupils' names and marks, and is not encrypted/,
  );
  original = await laptop.shown();
});

it('moves a school, even if it is cut short, and changes nothing the second time', async () => {
  const other = await install();
  const front = await standIn(other.url, { before: answering(/classes/, 400) });
  onTestFinished(front.stop);
  await expect(restoreSite(await signIn(front.url, other.ownerKey), saved, () => {})).rejects.toThrow('safe to run');
  expect(await other.restore()).toMatch(/\nadded +class "7B"\n.*holds pupils' names/);
  expect(await other.shown()).toEqual(original);
  expect(original[5].questions).toHaveLength(2);
  expect(String(await download(other.url, PICTURE))).toBe('a picture');
  await expect(other.as(leaver.key)('GET', '/classes')).rejects.toHaveProperty('problem.status', 401);
  await expect(other.as(other.ownerKey)('GET', classPath)).rejects.toHaveProperty('problem.status', 404);
  expect(await other.restore(saved, { copies: true })).not.toMatch(/^(added|updated| )/m);
});

it("keeps a pupil's practice when an upload has to be renamed", async () => {
  const other = await install();
  await placeMedia(other.owner, PICTURE, Buffer.from('another picture'));
  await other.restore();
  const record = await other.as(teacher.key)('GET', `${classPath}/pupils/${asha.id}`);
  expect(record).toEqual(original[6]);
  const { question } = await other.as(asha.pass)('GET', `/assignments/${homework}/next`);
  expect(question.media.url).toBe(`/media/${sha256('a picture').slice(0, 32)}.png`);
});

it('undoes nothing that is newer on the site, and names it', async () => {
  const other = await install();
  await other.restore();
  const { key } = await other.as(other.ownerKey)('POST', `/teachers/${teacher.id}/key`);
  const call = other.as(key);
  await other.answer(ben, homework, 'dog');
  await call('POST', `${classPath}/passes`, { pupils: [ben.id] });
  await call('PUT', `${classPath}/columns/${homework}/rulings`, { question: 1, response: 'hound', right: false });
  await other.as(other.ownerKey)('PUT', `/packs/${packId}/backup`, {
    savedAt: now,
    shared: false,
    pack: { title: 'Beasts', questions: [] },
  });
  const gradebook = await call('GET', `${classPath}/gradebook`);

  const said = await other.restore(saved, { copies: true });
  for (const note of [/key differs/, /pass differs.*: Ben/, /"Zoo" differs/, /Work on "Zoo".*: Ben/]) {
    expect(said).toMatch(note);
  }
  expect(await call('GET', `${classPath}/gradebook`)).toEqual(gradebook);
  await expect(other.as(teacher.key)('GET', '/classes')).rejects.toHaveProperty('problem.status', 401);
  await expect(other.as(ben.pass)('GET', '/me')).rejects.toHaveProperty('problem.status', 401);
  const titles = async (caller) => (await caller('GET', '/packs')).packs.map(({ title }) => title);
  expect(await titles(call)).toContain('Animals (from backup)');
  expect(await titles(other.as(other.ownerKey))).not.toContain('Animals (from backup)');
});

it('backs up a site of an earlier release in the first format, and restores no class to it', async () => {
  const other = await install();
  await other.as(other.ownerKey)('POST', '/packs', { title: 'Old', questions: [] });
  const problem = JSON.stringify({ status: 404, code: 'not_found', detail: 'No such route.' });
  const unknown = answering(/teachers|classes/, 404, problem, { 'content-type': 'application/problem+json' });
  const config = answering(/config/, 200, JSON.stringify({ socketUrl: '/socket', rooms: 'anyone', owner: true }));
  const front = await standIn(other.url, { before: (...both) => unknown(...both) || config(...both) });
  onTestFinished(front.stop);
  const [owner, file] = [await signIn(front.url, other.ownerKey), join(folder, 'old.zip')];
  expect(await saying(saveSite, owner, file)).toMatch(/^Saved 1 pack[^\n]*$/);
  expect(String(Buffer.from(unzipSync(readFileSync(file))['manifest.json']))).toContain('primetime-backup/1');
  expect(String(Buffer.from(unzipSync(readFileSync(saved))['manifest.json']))).toContain('primetime-backup/2');
  await expect(saying(restoreSite, owner, saved)).rejects.toThrow('Update the site first');
  expect(front.seen.filter(({ method }) => method !== 'GET')).toEqual([]);
});

const columnIn = (part, id) => part.columns.find(({ heading }) => heading.id === id);

it.each([
  [/a place is out of range/, (part) => columnIn(part, homework).work[0].work.again.push(3)],
  [/a place is out of range/, (part) => columnIn(part, catchUp).work[0].work.places.push(3)],
  [/a place is out of range/, (part) => Object.assign(part.practice[0].round.work.answers[0], { place: 9 })],
  [/one mark for each question/, (part) => Object.assign(columnIn(part, game).sheet.players[0], { marks: '1' })],
  [/heading does not fit/, (part) => Object.assign(columnIn(part, homework).heading, { kind: 'game' })],
  [/tasks.0.choices/, (part) => Object.assign(columnIn(part, homework).sheet.tasks[0], { kind: 'order' })],
  [/same id, name or pass/, (part) => Object.assign(part.list.pupils[1], { name: 'ASHA' })],
  [/must have its list/, (part) => delete part.list],
  [/same pass as a pupil in another class/, (part, files) => Object.assign(files, { 'classes/other/1.json': part })],
  [/other\/1.json is missing/, (part, files) => Object.assign(files, { 'classes/other/2.json': part })],
  [/teachers\/t\w+.json is missing/, (_part, files) => delete files[`teachers/${teacher.id}.json`]],
])('refuses an edited file before it sends anything: %s', async (cause, edit) => {
  const { 'manifest.json': _manifest, ...files } = unzipSync(readFileSync(saved));
  const name = `${classPath.slice(1)}/1.json`;
  files[name] = JSON.parse(Buffer.from(files[name]));
  edit(files[name], files);
  const all = Object.entries(files).map(([name, one]) => [name, one.buffer ? one : Buffer.from(JSON.stringify(one))]);
  const manifest = { format: 'primetime-backup/2', files: Object.fromEntries(all.map(([n, one]) => [n, sha256(one)])) };
  const bad = join(folder, 'bad.zip');
  writeFileSync(bad, zipSync({ ...Object.fromEntries(all), 'manifest.json': Buffer.from(JSON.stringify(manifest)) }));
  await expect(restoreSite(undefined, bad, () => {})).rejects.toThrow(cause);
});
