import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { keepPasses, unprintedByClass } from '../../web/classes/unprinted.ts';
import { keepList, unsavedList } from '../../web/classes/unsaved-list.ts';
import { forgetAbsentTeachersWork } from '../../web/classes/waiting.ts';
import { draftStore } from '../../web/library/draft-store.ts';
import { changeDraft, createDraft, listDrafts, writePack } from '../../web/library/drafts.ts';
import { linkDraft } from '../../web/library/saving.ts';
import { forgetAbsentTeachersRooms, noteRoom, recentRooms } from '../../web/report/recent-rooms.ts';
import { hostPass, keepPass } from '../../web/room/connection/passes.ts';
import { confirmOwn, giveBackHidden, givenBack } from '../../web/sign-in/found-drafts.ts';
import { keepIdentity } from '../../web/sign-in/identity.ts';
import { graceUntil, isInGrace, phaseOf } from '../../web/sign-in/lesson/timetable.ts';
import { keyIn } from '../../web/sign-in/pasted-key.ts';
import { deviceStore, tabStore } from '../../web/storage.ts';
import { keepTeacherKey } from '../../web/teacher-key.ts';
import { fakeStorage } from './fake-storage.ts';

const MINUTE = 60_000;

test.each([
  [' abc.def \n', 'abc.def'],
  ['https://quiz.example.org/sign-in#abc.def', 'abc.def'],
  ['http://localhost:5500/owner#a%2Bb%3D', 'a+b='],
  ['quiz.example.org/sign-in#abc.def', 'abc.def'],
  ['#100%', '100%'],
  ['an#owner-key', 'an#owner-key'],
])('the key in %j is %j', (pasted, key) => {
  expect(keyIn(pasted)).toBe(key);
});

test.each([
  [6, 'on'],
  [5, 'closing'],
  [1, 'last-moments'],
  [0, 'over'],
])('with %d minutes left a lesson is %s', (minutes, phase) => {
  expect(phaseOf(60 * MINUTE, (60 - minutes) * MINUTE)).toBe(phase);
});

test('a game’s grace runs from the end of the lesson, however late that is noticed', () => {
  expect(graceUntil(60 * MINUTE, 10 * MINUTE)).toBe(30 * MINUTE);
  expect(graceUntil(60 * MINUTE, 500 * MINUTE)).toBe(80 * MINUTE);
});

test('grace covers its own room, until its time is up', () => {
  const grace = { room: 'BCDF', until: 20 * MINUTE };
  expect(isInGrace(grace, 'BCDF', 19 * MINUTE)).toBe(true);
  expect(isInGrace(grace, 'BCDF', 20 * MINUTE)).toBe(false);
  expect(isInGrace(grace, 'GHJK', 0)).toBe(false);
});

describe('when a teacher’s key is refused', () => {
  const signIn = (id) => keepIdentity(deviceStore, `key of ${id}`, { id });
  const refuseKey = () => keepTeacherKey(undefined);
  const packOf = (title) => ({ title, questions: [{ text: 'Who?', answer: 'Me' }] });

  beforeEach(() => {
    vi.stubGlobal('dispatchEvent', () => {});
    vi.stubGlobal('history', { replaceState() {} });
    for (const store of [deviceStore, tabStore]) {
      const { read, write } = fakeStorage();
      vi.spyOn(store, 'read').mockImplementation(read);
      vi.spyOn(store, 'write').mockImplementation(write);
    }
    const drafts = new Map();
    vi.spyOn(draftStore, 'all').mockImplementation(async () => [...drafts.values()].filter(Boolean));
    vi.spyOn(draftStore, 'update').mockImplementation(
      async (id, replace) => void drafts.set(id, replace(drafts.get(id))),
    );
  });

  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });

  async function takeVisitorsDraft() {
    const { id } = await createDraft(packOf('Rivers'));
    signIn('one');
    return changeDraft(id, (kept) => ({ ...kept, moving: true }));
  }

  test('the browser stops hosting their rooms, and goes on hosting a visitor’s', () => {
    signIn('one');
    for (const [code, teacher] of [['BCDF'], ['GHJK', 'one']]) {
      keepPass(code, { hostToken: code, seats: [], teacher });
      noteRoom(code, 'quiz');
    }
    forgetAbsentTeachersRooms();
    expect(recentRooms()).toHaveLength(2);
    refuseKey();
    forgetAbsentTeachersRooms();
    expect(recentRooms()).toMatchObject([{ code: 'BCDF' }]);
    expect(hostPass('GHJK')).toBeUndefined();
  });

  test('unprinted passes and unsaved lists go, even if the tab notices only once another teacher is in', () => {
    signIn('one');
    keepPasses('7b', { pupils: [{ id: 'asha', name: 'Asha', pass: 'BCDFGHJKLMNP' }] });
    keepList('new', { className: '7C' });
    keepList('new', { typed: 'Ben' });
    forgetAbsentTeachersWork();
    expect(unsavedList('new')).toEqual({ className: '7C', typed: 'Ben' });
    expect(unprintedByClass()).toEqual([{ classId: '7b', count: 1 }]);
    signIn('two');
    forgetAbsentTeachersWork();
    expect(unsavedList('new')).toEqual({});
    expect(unprintedByClass()).toEqual([]);
  });

  test('a visitor’s draft comes back, and stays theirs if its save lands late', async () => {
    const taken = await takeVisitorsDraft();
    refuseKey();
    await giveBackHidden();
    await linkDraft(taken, { id: 'pack', etag: '1', changed: false });
    expect(await listDrafts()).toMatchObject([{ id: taken.id, pack: packOf('Rivers') }]);
  });

  test('one that the teacher called their own stays hidden', async () => {
    await confirmOwn(await takeVisitorsDraft());
    refuseKey();
    await giveBackHidden();
    expect(await listDrafts()).toEqual([]);
  });

  test('so does one that they wrote in, and discarding it gives back only what was found', async () => {
    const edited = await writePack(await takeVisitorsDraft(), packOf('Friday’s test'));
    refuseKey();
    await giveBackHidden();
    expect(await listDrafts()).toEqual([]);
    expect(JSON.stringify(givenBack(edited))).not.toContain('Friday');
    expect(givenBack(edited).pack).toEqual(packOf('Rivers'));
  });
});
