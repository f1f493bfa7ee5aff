import { expect, it } from 'vitest';
import { makePack } from '../../support/packs.ts';
import { signerOf } from './recorder.ts';
import type { Stage } from './stage.ts';
import { type Json, OWNER_KEY } from './synthesis.ts';

const post = { method: 'POST', token: OWNER_KEY } as const;

export function libraryChecks(stage: Stage): void {
  it('export a spreadsheet, import it, save the pack, open a room with it and delete it', async () => {
    const { client } = stage;
    const written = makePack(1, 6);
    const sheet = await client.send({ ...post, path: '/packs/export?format=xlsx', json: written });
    const file = new Uint8Array(await sheet.arrayBuffer());
    const { pack } = await client.json<Json>({ ...post, path: '/packs/import?name=quiz.xlsx', file });
    expect(pack.questions).toMatchObject(written.questions);

    const { id } = await client.json<Json>({ ...post, path: '/packs', json: pack });
    const { packs } = await client.packs(OWNER_KEY);
    expect(new Set(packs.map(({ builtIn }) => builtIn))).toEqual(new Set([true, false]));
    const { code } = await client.createRoom({ game: 'jeopardy', pack: id }, OWNER_KEY);
    expect((await client.view(code)).setup.pack?.title).toBe(pack.title);

    const saved = { path: `/packs/${id}`, token: OWNER_KEY };
    expect(await client.json(saved)).toEqual(pack);
    await client.send({ ...saved, method: 'DELETE' });
    await expect(client.send(saved)).rejects.toMatchObject({ problem: { code: 'not_found' } });
  });

  it('load a tree under a title from the query string, teach it and delete it', async () => {
    const { client } = stage;
    const title = 'Звери & co; 100% a+b=c?';
    const path = `/trees?${new URLSearchParams({ title })}`;
    const { id } = await client.json<Json>({ ...post, path, file: 'A:кошка\n' });
    const choice = { game: 'twenty-questions', options: { tree: id } } as const;
    const { code, hostToken, players } = await client.createRoom({ ...choice, players: ['Ada Quill'] });
    const token = players[0]?.token ?? '';
    await client.act(code, hostToken, 'start', {});
    await client.act(code, token, 'tree-guess', { reply: 'no' });
    await client.act(code, token, 'teach', { thing: 'сова', question: 'Does it fly?', reply: 'yes' });

    expect(await client.json({ path: `/trees/${id}` })).toMatchObject({ title, things: 2, losses: 1 });
    expect(await (await client.send({ path: `/trees/${id}/file` })).text()).toMatch(/fly\?\nA: ?сова\nA: ?кошка/);
    await client.send({ ...post, method: 'DELETE', path: `/trees/${id}` });
    await expect(client.send({ path: `/trees/${id}` })).rejects.toMatchObject({ problem: { code: 'not_found' } });
  });

  it('load a matrix, and teach it until a game has to write its file afresh', async () => {
    const { client } = stage;
    const { id } = await client.json<Json>({ ...post, path: '/matrices?title=Pets', file: 'Thing,Is it?\ncat,yes\n' });
    const choice = { game: 'twenty-questions', options: { matrix: id } } as const;
    const { code, hostToken, players } = await client.createRoom({ ...choice, players: ['Ada Quill'] });
    await client.act(code, hostToken, 'start', {});
    for (let errands = 0; errands < 17; errands += 2) {
      await client.act(code, players[0].token, 'tree-guess', { reply: 'yes' });
      await client.act(code, hostToken, 'undo', {});
    }
    await client.act(code, players[0].token, 'tree-guess', { reply: 'no' });
    await client.act(code, players[0].token, 'teach', { thing: 'сова' });
    expect(await client.json({ path: `/matrices/${id}` })).toMatchObject({ things: 2, wins: 0, losses: 1 });
    expect(await (await client.send({ path: '/matrices/everyday/file' })).text()).toContain('lighthouse');
    await client.send({ ...post, method: 'DELETE', path: `/matrices/${id}` });
  });

  it('sign an upload to the media bucket', async () => {
    const { url, upload } = await stage.client.json<Json>({
      ...post,
      path: '/media',
      json: { type: 'image/png', size: 9 },
    });
    const { bucket, key, 'X-Amz-Credential': credential } = upload.fields;
    expect(url).toBe(`/${key}`);
    // The browser makes this call, and S3 judges it by the role that signed the form.
    const { caller } = signerOf(credential);
    stage.gateway.calls.push({ caller, action: 's3:PutObject', resource: `${bucket}.Arn/${key}` });
  });
}
