import { expect, it } from 'vitest';
import { DAY_MS } from '../../../shared/core/days.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { answerTo, makePack } from '../../support/packs.ts';
import type { Stage } from './stage.ts';
import { type Json, MEDIA_BUCKET, OWNER_KEY } from './synthesis.ts';

function callAs(stage: Stage, token: string): (address: string, json?: object) => Promise<Json> {
  return (address, json) => {
    const [method, path] = address.split(' ') as ['GET', string];
    return stage.client.json({ method, path, token, json });
  };
}

/** What `schoolChecks` leaves for the chores. */
const left = { key: '', classId: '', used: '', unused: '' };

export function schoolChecks(stage: Stage): void {
  it("take an invited teacher's class through homework and a game to its gradebook", async () => {
    const { key } = await callAs(stage, OWNER_KEY)('POST /teachers', { name: 'Ms Quill' });
    const teacher = callAs(stage, key);
    const upload = async (): Promise<string> => (await teacher('POST /media', { type: 'image/png', size: 9 })).url;
    const [used, unused] = [await upload(), await upload()];
    const pack = makePack(1, 5);
    for (const question of pack.questions) question.media = { kind: 'image', url: used };
    const saved = await teacher('POST /packs', pack);
    await teacher(`PUT /packs/${saved.id}/sharing`, { shared: true });
    expect((await stage.client.packs()).packs.map(({ id }) => id)).toContain(saved.id);

    const { id, pupils } = await teacher('POST /classes', { name: '7B', pupils: ['Ada Quill', 'Ben Quill'] });
    const pupil = callAs(stage, pupils[0].pass);
    const homework = await teacher(`POST /classes/${id}/assignments`, { pack: saved.id });
    const { question } = await pupil(`GET /assignments/${homework.id}/next`);
    await pupil(`POST /assignments/${homework.id}/answer`, { question: question.id, text: answerTo(question) });
    expect((await teacher(`GET /classes/${id}/gradebook`)).pupils[0].marks).toEqual({
      [homework.id]: { right: 1, asked: 1, total: 5 },
    });
    await teacher(`DELETE /classes/${id}/columns/${homework.id}`);

    // Nobody opens the gradebook after this game, so the chores must file it.
    const { code } = await teacher('POST /rooms', { game: 'jeopardy', pack: saved.id, class: id });
    const player = callAs(stage, (await pupil(`POST /rooms/${code}/players`, {})).token);
    await teacher(`POST /rooms/${code}/start`, {});
    await player(`POST /rooms/${code}/choose`, { category: 0, card: 0 });
    await player(`POST /rooms/${code}/answer`, { text: 'key 1000' });

    await teacher(`DELETE /packs/${saved.id}`);
    Object.assign(left, { key, classId: id, used, unused });
  });
}

/** These move the clock on by months. */
export function choreChecks(stage: Stage): void {
  it('file a game before its room expires, and delete only the uploads that nothing uses', async () => {
    const { gateway } = stage;
    const marks = (): Json[] => gateway.written.filter(({ sk }) => sk.S.startsWith('heading#'));
    const before = marks().length;
    for (const days of [LIMITS.roomDays - 1, LIMITS.draftDays, LIMITS.unusedDays]) {
      gateway.now += days * DAY_MS;
      await gateway.runDaily();
      expect(marks()).toHaveLength(before + 1);
    }
    const deleted = gateway.calls.filter(({ action }) => action === 's3:DeleteObject').map(({ resource }) => resource);
    expect(deleted).toContain(`${MEDIA_BUCKET}.Arn${left.unused}`);
    expect(deleted).not.toContain(`${MEDIA_BUCKET}.Arn${left.used}`);
    const { columns, pupils } = await callAs(stage, left.key)(`GET /classes/${left.classId}/gradebook`);
    expect(pupils[0].marks).toEqual({ [columns[0].id]: { right: 1, asked: 1 } });
  });
}
