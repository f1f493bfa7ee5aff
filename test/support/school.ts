import { inflateRawSync } from 'node:zlib';
import { paginateScan } from '@aws-sdk/client-dynamodb';
import { expect } from 'vitest';
import { DAY_MS } from '../../shared/core/days.ts';
import { TABLE_NAME } from './dynalite.ts';
import { OWNER_KEY, startInstance } from './instance.ts';
import { answerTo, makePack, WRONG } from './packs.ts';

/** A new teacher with one class, on an instance whose clock the test moves. */
export async function openSchool(store, names = ['Asha', 'Ben', 'Chloé']) {
  const clock = { now: Date.UTC(2027, 0, 4, 9) };
  const api = startInstance(store.connect(), { now: () => clock.now });
  async function ok(method, path, token, body = undefined, more = {}) {
    const reply = await api.call(method, path, { token, body, ...more });
    expect(reply.status, reply.json?.detail).toBeLessThan(300);
    return reply.json;
  }
  const invite = (name = 'Science') => ok('POST', '/teachers', OWNER_KEY, { name });
  const { id: teacher, key } = await invite();
  const { id, pupils } = await ok('POST', '/classes', key, { name: '9B', pupils: names });
  const path = `/classes/${id}`;
  const inClass = (method, rest = '', body = undefined) => ok(method, path + rest, key, body);
  const next = ({ pass }, homework) => ok('GET', `/assignments/${homework}/next`, pass);

  /** Each reply is true, false or a text. Gives the texts of the questions that were asked. */
  async function work(pupil, homework, replies) {
    const asked = [];
    let turn = await next(pupil, homework);
    for (const reply of replies) {
      const { question } = turn;
      const body = { question: question.id, text: textOf(reply, question) };
      asked.push(question.text);
      turn = (await ok('POST', `/assignments/${homework}/answer`, pupil.pass, body)).next;
    }
    return asked;
  }

  /** A Quiz for the class. Each of `who` is a pupil, who joins by their pass, or a name. */
  async function openQuiz(who, options = {}) {
    const body = { game: 'quiz', pack: makePack(2, 2), options: { answerSeconds: 0, ...options }, class: id };
    const { code } = await ok('POST', '/rooms', key, body);
    const join = (one) => ok('POST', `/rooms/${code}/players`, one.pass, one.pass ? {} : { name: one });
    const seats = [];
    for (const one of who) seats.push(await join(one));
    const host = (action, fields = {}) => ok('POST', `/rooms/${code}/${action}`, key, fields);
    /** Moves on to the next question, and closes it with a reply from each of the first seats. */
    async function ask(...replies) {
      let view = await ok('GET', `/rooms/${code}`, key);
      while (!view.game?.question) view = await host(view.status === 'lobby' ? 'start' : 'next');
      const { question } = view.game;
      clock.now += 30_000;
      for (const [place, reply] of replies.entries()) {
        view = await ok('POST', `/rooms/${code}/answer`, seats[place].token, { text: textOf(reply, question) });
      }
      if (view.game.question) await host('next');
      return question;
    }
    return { code, seats, join, host, ask };
  }

  return {
    ...{ api, clock, ok, invite, teacher, key, id, path, pupils, inClass, next, work, openQuiz },
    wait: (days) => {
      clock.now += days * DAY_MS;
    },
    refusal: async (method, at, token, body = undefined, more = {}) =>
      (await api.call(method, at, { token, body, ...more })).json.code,
    set: async (body = {}) =>
      (await inClass('POST', '/assignments', 'missed' in body ? body : { pack: makePack(2, 2), ...body })).id,
    /** For each pupil, their marks as "right/asked", column by column. */
    async marks() {
      const { columns, pupils: rows } = await inClass('GET', '/gradebook');
      return rows.map(({ marks }) => columns.map(({ id }) => marks[id] && `${marks[id].right}/${marks[id].asked}`));
    },
  };
}

function textOf(reply, question) {
  if (typeof reply === 'string') return reply;
  return reply ? answerTo(question) : WRONG;
}

/** Every item in the table as text, with whatever is compressed in it opened. */
async function everythingIn(store) {
  const items = [];
  for await (const page of paginateScan({ client: store.client() }, { TableName: TABLE_NAME }))
    items.push(...page.Items);
  return items.map(({ data, ...item }) => JSON.stringify(item) + (data ? inflateRawSync(data.B) : ''));
}

export async function itemsWith(store, text) {
  return (await everythingIn(store)).filter((item) => item.includes(text));
}
