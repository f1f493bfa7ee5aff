import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { gradebookSchema } from '../../../shared/school/contract/replies.ts';
import { ownInstance } from '../../support/own-instance.ts';
import { makePack } from '../../support/packs.ts';
import { openSchool } from '../../support/school.ts';

const { store } = await ownInstance();

describe('the gradebook', () => {
  it('adds up topics, and makes a game of what the most pupils got wrong when last asked', async () => {
    const { ok, set, work, inClass, key, id, pupils } = await openSchool(store);
    const [asha, ben] = pupils;
    const homework = await set();
    await work(asha, homework, [false, true, false, false]);
    await work(ben, homework, [true, true, true, false]);
    const book = gradebookSchema.parse(await inClass('GET', '/gradebook'));
    expect(book.topics).toEqual([
      { name: 'Topic 1', right: 3, asked: 4 },
      { name: 'Topic 2', right: 1, asked: 4 },
    ]);
    expect(book.pupils.map(({ topics }) => topics.map(({ right }) => right))).toEqual([[1, 0], [2, 1], []]);

    expect(await work(asha, 'practice', [true])).toEqual(['Riddle 1000?']);
    const pack = await inClass('GET', '/missed');
    expect(pack.questions.map(({ text }) => text)).toEqual(['Riddle 1003?', 'Riddle 1002?']);
    await ok('POST', '/rooms', key, { game: 'quiz', pack, class: id });
  });

  it('is a file whose headings all differ', async () => {
    const { api, set, openQuiz, wait, path, key, pupils } = await openSchool(store, ['Asha']);
    await Promise.all([set(), set()]);
    wait(0.1);
    await (await openQuiz(pupils)).ask(true);
    const { bytes } = await api.call('GET', `${path}/gradebook?format=csv`, { token: key });
    expect(Papa.parse(bytes.toString()).data[0].filter((heading) => heading.endsWith(': note'))).toEqual([
      '2027-01-04 Homework: Test: note',
      '2027-01-04 Homework: Test (2): note',
      '2027-01-04 Game: Test: note',
    ]);
  });

  it('is a file in which absence is an empty cell, and no cell is a formula', async () => {
    const { api, set, work, path, key, pupils } = await openSchool(store, ['=1+1', '@Ben']);
    const pack = makePack(1, 2);
    await work(
      pupils[0],
      await set({ pack: { title: '=A1', questions: [{ ...pack.questions[0], category: '+B2' }, pack.questions[1]] } }),
      [true],
    );
    const file = async (format) => (await api.call('GET', `${path}/gradebook?format=${format}`, { token: key })).bytes;
    const [headings, ...rows] = Papa.parse((await file('csv')).toString().trim()).data;
    expect(headings[4]).toBe('2027-01-04 Homework: =A1: % right');
    expect(rows).toEqual([
      ["'=1+1", '100', '1', '1', '100', '1', '1', 'unfinished'],
      ["'@Ben", '', '', '', '', '', '', 'not started'],
    ]);
    const xml = Object.values(unzipSync(await file('xlsx'))).map((part) => strFromU8(part));
    expect(xml.join()).toContain('+B2: % right');
    expect(xml.join()).not.toMatch(/<f[ >]/);
  });
});
