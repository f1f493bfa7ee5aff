import { describe, expect, it } from 'vitest';
import { placesIn } from '../../../functions/store/school/gradebooks.ts';
import { tidySchool } from '../../../functions/teaching/tidy.ts';
import { sweepExpired } from '../../../infra/local/chores.ts';
import { NO_WORK } from '../../../shared/school/work.ts';
import { ownInstance } from '../../support/own-instance.ts';
import { itemsWith, openSchool } from '../../support/school.ts';

const { store } = await ownInstance();

describe('erasing', () => {
  async function busyClass(name) {
    const school = await openSchool(store, [name, 'Stays']);
    const { ok, openQuiz, set, work, pupils, key } = school;
    const quiz = await openQuiz([name, pupils[1]]);
    await quiz.ask(false, true);
    await ok('DELETE', `/rooms/${quiz.code}`, key);
    const homework = await set();
    await work(pupils[0], homework, [`${name} typed this`]);
    await work(pupils[0], 'practice', [`${name} practised`]);
    expect(await itemsWith(store, name)).toHaveLength(4);
    return { ...school, homework };
  }

  it("leaves nothing of a pupil, even an answer that lands afterwards, and keeps the others' marks", async () => {
    const { api, refusal, inClass, marks, wait, id, pupils, homework } = await busyClass('Zebedee');
    await inClass('DELETE', `/pupils/${pupils[0].id}`);
    expect(await itemsWith(store, 'Zebedee')).toEqual([]);
    expect(await refusal('GET', '/me', pupils[0].pass)).toBe('unauthorized');
    await api.services.store.documents.create(placesIn(id).work(pupils[0].id, homework), NO_WORK);
    wait(40);
    await tidySchool(api.services);
    expect(await itemsWith(store, pupils[0].id)).toEqual([]);
    expect(await marks()).toEqual([['1/1', undefined]]);
  });

  it('leaves no name in a deleted class at once, and no trace of it after the tidy', async () => {
    const { api, inClass, wait, clock, id } = await busyClass('Yolanda');
    await inClass('DELETE');
    expect(await itemsWith(store, 'Yolanda')).toEqual([]);
    wait(31);
    await tidySchool(api.services);
    await sweepExpired(store.client(), clock.now);
    expect(await itemsWith(store, id)).toEqual([]);
  });

  it('takes a class after 400 days in which nobody used it, and not one that a pupil did', async () => {
    const { api, ok, refusal, marks, wait, path, key, pupils } = await busyClass('Xerxes');
    wait(400);
    await ok('GET', '/me', pupils[1].pass);
    wait(400);
    await tidySchool(api.services);
    expect((await marks())[0]).toEqual(['0/1', '0/1']);
    wait(402);
    expect(await refusal('GET', path, key)).toBe('not_found');
    await tidySchool(api.services);
    expect(await itemsWith(store, 'Xerxes')).toEqual([]);
  });
});
