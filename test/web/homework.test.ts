import { expect, test } from 'vitest';
import { ApiError } from '../../shared/api/transport.ts';
import { createOutbox, hasUnsent, KEPT_MS, MOST_FAULTS } from '../../web/homework/outbox.ts';
import { progressOf } from '../../web/homework/progress.ts';
import { createSitting } from '../../web/homework/sitting.ts';
import { fakeStorage } from './fake-storage.ts';
import { fakeTimers } from './fake-timers.ts';

const turn = (id) => ({ title: 'Sums', question: id && { id } });
const FEEDBACK = { right: true, next: turn('second') };

/** One device, and a server that replies as the test says. */
function device() {
  const store = fakeStorage();
  const timers = fakeTimers();
  const server = { due: turn('first'), fault: undefined, looks: 0, posts: [] };
  async function post({ key }) {
    server.posts.push({ key, wasStored: store.contents().includes(key) });
    if (server.fault) throw new ApiError({ title: '', detail: 'No.', ...server.fault });
    return FEEDBACK;
  }
  function visit(pupil = 'asha') {
    const outbox = createOutbox({ pupil, store, timers, now: timers.now, post });
    const sitting = createSitting('sums', outbox, async () => {
      server.looks++;
      return server.due;
    });
    outbox.flush();
    return { outbox, ...sitting };
  }
  async function answerWith(fault) {
    const sitting = visit();
    await sitting.open();
    server.fault = fault;
    void sitting.answer({ text: 'seven' });
    await timers.pass(0);
    return sitting;
  }
  return { store, timers, server, visit, answerWith };
}

const OFFLINE = { status: 0, code: 'busy' };

test('an answer is stored before it is sent, takes one request, and leaves nothing behind', async () => {
  const { store, server, answerWith } = device();
  const sitting = await answerWith(undefined);
  await sitting.next();
  expect(sitting.scene.value).toEqual({ is: 'open', turn: FEEDBACK.next });
  expect(server).toMatchObject({ looks: 1, posts: [{ wasStored: true }] });
  expect(store.contents()).toBe('');
});

test.each([OFFLINE, { status: 503, code: 'busy' }])(
  'after status $status it is sent again with the same key, ever less often, and no other answer is taken',
  async (fault) => {
    const { timers, server, answerWith } = device();
    const sitting = await answerWith(fault);
    await sitting.answer({ text: 'eight' });
    await timers.pass(60_000);
    expect(sitting.outbox.unsent.value).toEqual(['sums']);
    expect(server.posts.length).toBeLessThan(10);
    server.fault = undefined;
    sitting.outbox.flush();
    await timers.pass(0);
    expect(sitting.scene.value.is).toBe('marked');
    expect(new Set(server.posts.map(({ key }) => key)).size).toBe(1);
  },
);

test.each([OFFLINE, { status: 401, code: 'unauthorized' }])(
  'an answer that met status $status waits for its own pupil, who then sees its verdict',
  async (fault) => {
    const { store, timers, server, visit, answerWith } = device();
    (await answerWith(fault)).outbox.stop();
    server.fault = undefined;
    await visit('ben').open();
    await timers.pass(60_000);
    expect(server.posts).toHaveLength(1);
    expect([hasUnsent(store, 0), hasUnsent(store, KEPT_MS)]).toEqual([true, false]);

    visit().outbox.stop();
    await timers.pass(0);
    const later = visit();
    await later.open();
    expect(later.scene.value).toMatchObject({ is: 'marked', feedback: FEEDBACK });
    expect(server.posts).toHaveLength(2);
    server.due = turn('reached on another device');
    await later.next();
    expect(later.scene.value.turn).toEqual(server.due);
  },
);

const FAULT = { status: 500, code: 'internal' };

test('a passing fault of the server’s is tried again, and is not blamed on the connection', async () => {
  const { timers, server, answerWith } = device();
  const sitting = await answerWith(FAULT);
  expect(sitting.outbox.unsent.value).toEqual([]);
  server.fault = undefined;
  await timers.pass(1000);
  expect(sitting.scene.value.is).toBe('marked');
  expect(server.posts.map(({ key }) => key)).toEqual([server.posts[0].key, server.posts[0].key]);
});

test('after a lasting fault the pupil is told, and can answer again', async () => {
  const { timers, server, answerWith } = device();
  const sitting = await answerWith(FAULT);
  await timers.pass(60_000);
  expect(server.posts).toHaveLength(MOST_FAULTS);
  expect(sitting.scene.value).toMatchObject({ given: { text: 'seven' }, refusal: expect.stringContaining('our end') });
  server.fault = undefined;
  await sitting.answer({ text: '7' });
  expect(sitting.scene.value.is).toBe('marked');
});

test('a refused answer is given back, and another can follow it', async () => {
  const { server, answerWith } = device();
  const sitting = await answerWith({ status: 422, code: 'invalid_move' });
  expect(sitting.scene.value).toMatchObject({ is: 'open', given: { text: 'seven' }, refusal: 'No.' });
  server.fault = undefined;
  await sitting.answer({ text: '7' });
  expect(sitting.scene.value.is).toBe('marked');
});

test('when another device has moved on, the question that is due is fetched', async () => {
  const { store, server, answerWith } = device();
  const sitting = await answerWith({ status: 409, code: 'stale_step' });
  expect(sitting.scene.value).toMatchObject({ is: 'open', wasOvertaken: true });
  expect(server.looks).toBe(2);
  expect(store.contents()).toBe('');
});

test('progress is the number of the question in sight, and then how many are left to put right', () => {
  const turn = (asked, done) => ({ asked, done, total: 4, question: { again: asked === 4 || undefined } }) as never;
  expect(progressOf(turn(0, 0), turn(0, 0))).toEqual({ text: 'Question 1 of 4', share: 0 });
  expect(progressOf(turn(3, 0), turn(4, 0))).toEqual({ text: 'Question 4 of 4', share: 0.5 });
  expect(progressOf(turn(4, 1), turn(4, 2))).toEqual({ text: '2 to put right', share: 0.75 });
  expect(progressOf(turn(4, 3), turn(4, 4))).toEqual({ text: 'All put right', share: 1 });
});
