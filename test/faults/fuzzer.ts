import { once } from 'node:events';
import { request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { API_PREFIX, ROUTES } from '../../shared/api/routes/table.ts';
import { problemSchema } from '../../shared/api/schemas/replies.ts';
import { pick } from '../../shared/core/random.ts';
import { GAMES } from '../../shared/games/registry.ts';
import { PETS_SHEET } from '../support/matrices.ts';
import { randomMove } from '../support/moves.ts';
import { makePack } from '../support/packs.ts';
import { badValues, INHERITED } from './bad-values.ts';
import { PUPILS, School } from './school.ts';

const schemaOf = (schema) => z.toJSONSchema(schema, { io: 'input' });
const BODIES = new Map(Object.values(ROUTES).map(({ body }) => [body, typeof body === 'object' && schemaOf(body)]));
const OPTIONS = new Map(Object.entries(GAMES).map(([kind, game]) => [kind, schemaOf(game.options)]));
const TEXT = { type: 'string' };
const MESSAGE = {
  type: 'object',
  properties: { type: { enum: ['watch', 'watch', 'watch', 'ping'] }, code: TEXT, token: TEXT },
  required: ['type', 'code'],
};
const HEADERS = [
  'Idempotency-Key',
  'Authorization',
  'Owner-Key',
  'Content-Type',
  'Content-Encoding',
  'Accept-Encoding',
];
const ANSWERS_A_QUESTION = 3;
const TREE = 'Q: Can it fly?\nQ: Does it have feathers?\nA: Owl\nA: Moth\nA: Spoon\n';
const CLASS = { teams: 2, playAlongSeconds: 5 };
const TABLES = [
  ['wheel', { playAlongSeconds: 5 }],
  ['jeopardy', { ...CLASS, answering: 'everyone' }],
  ['millionaire', CLASS],
  ['high-low', { mode: 'predict' }],
  ['twenty-questions', {}],
  ['jeopardy', { answering: 'buzzer', judging: 'host', dailyDoubles: 'wager' }],
  ['wheel', { ...CLASS, answering: 'everyone' }],
  ['high-low', {}],
  ['twenty-questions', { matrix: true }],
  ['quiz', { ...CLASS, speed: true, minutes: 10, showStandings: true }],
  ['jeopardy', { ...CLASS, answering: 'aloud', dailyDoubles: 'wager', minutes: 10 }],
  ['wheel', { answering: 'aloud', showStandings: true }],
  ['quiz', { pace: 'auto', judging: 'host', order: 'shuffled' }],
];

/** Sends bad input to a server of the test's own, and notes each reply that is neither a success nor a refusal. */
export class Fuzzer {
  faults = [];
  /** For each route, the statuses that its bad input met. */
  statuses = new Map();
  sent = 0;
  /** What the refusals and import warnings said. */
  said = new Set();
  /** The kinds of the homework questions that have had to mark bad input, or to refuse it. */
  kindsAnswered = new Set();
  #rooms = 0;
  #known = new Map();
  #knownInSchool = new Map();

  constructor(server, random) {
    const known = (field) => this.#knownInSchool.get(field) ?? this.#known.get(field);
    Object.assign(this, { server, random, bad: badValues(random, known) });
  }

  /** Not `fetch`, which would mend the path. */
  async #send(method, path, { token, body, headers } = {}) {
    const all = { ...(token && { Authorization: `Bearer ${token}` }), ...headers };
    const outgoing = request(this.server.url, { method, path: API_PREFIX + path, headers: all });
    const [reply] = await once(outgoing.end(body), 'response');
    const [status, type, text] = [reply.statusCode, reply.headers['content-type'], await readText(reply)];
    const json = type?.includes('json') && !reply.headers['content-encoding'] ? JSON.parse(text) : undefined;
    const refused = status < 500 && type === 'application/problem+json' && problemSchema.safeParse(json).success;
    if (status >= 400 && !refused)
      this.faults.push({ status, method, path, headers, body: String(body).slice(0, 600) });
    for (const words of [json?.detail, ...(json?.warnings ?? []).map(({ message }) => message)]) {
      if (words) this.said.add(words);
    }
    return { status, json, etag: reply.headers.etag };
  }

  #post(path, token, body = {}) {
    return this.#send('POST', path, { token, body: JSON.stringify(body) });
  }

  /** A fresh class, pack, tree and started room, in which even the good input has awkward names. */
  async setTable() {
    const { ownerKey } = this.server;
    const send = async (method, path, token, body) =>
      (await this.#send(method, path, { token, body: body && JSON.stringify(body) })).json;
    this.school = await new School(send, this.random).open(ownerKey);
    const { key, id: classId } = this.school;
    const [game, options] = TABLES[this.#rooms++ % TABLES.length];
    const pack = makePack();
    for (const [index, question] of pack.questions.entries()) {
      question.category = INHERITED[Math.floor(index / 5)] ?? question.category;
    }
    this.pack = await this.#post('/packs', key, pack);
    this.link = (await this.#post(`/packs/${this.pack.json.id}/link`, key)).json.link;
    this.tree = (await this.#send('POST', '/trees?title=Test', { token: ownerKey, body: TREE })).json.id;
    this.matrix = (await this.#send('POST', '/matrices?title=Test', { token: key, body: PETS_SHEET })).json.id;
    const { things } = (await this.#send('GET', `/matrices/${this.matrix}/things?search=o`)).json;
    this.things = things.map(({ id }) => id);
    const players = PUPILS.slice(0, 3);
    const own = game === 'twenty-questions' ? { tree: this.tree, matrix: options.matrix && this.matrix } : options;
    const {
      code,
      hostToken,
      players: seats,
    } = (await this.#post('/rooms', key, { game, options: own, pack, players, class: classId })).json;
    const member = (await this.#post(`/rooms/${code}/audience`, undefined, { name: 'toString' })).json;
    this.room = { code, hostToken, member, seats: new Map(seats.map(({ id, token }) => [id, token])) };
    await this.#post(`/rooms/${code}/start`, hostToken);
    await this.playOn();
  }

  /** One legal move, so that bad input meets every phase, and whatever was accepted is played with. */
  async playOn() {
    const { code, hostToken, seats, member } = this.room;
    const look = () => this.#send('GET', `/rooms/${code}`, { token: hostToken });
    const { status, json: view } = await look();
    if (status !== 200 || view.players.length === 0) return this.setTable();
    if (view.status === 'over' && this.bad.chance(0.5)) return this.setTable();
    const move = view.waitingFor.length && view.moves.length ? randomMove(view, this.random) : {};
    const hostsWay = ['start', 'next'].find((name) => view.actions.includes(name)) ?? 'skip';
    const [action, token] = seats.has(move.seat) ? [move.action, seats.get(move.seat)] : [hostsWay, hostToken];
    if (view.paused) await this.#post(`/rooms/${code}/resume`, hostToken);
    const moved = await this.#post(`/rooms/${code}/${action}`, token, move.body);
    this.view = moved.status === 200 ? moved.json : view;
    this.#known = new Map(
      Object.entries({
        code: [code],
        player: [...seats.keys(), member.id ?? 'p9', 't1'],
        team: ['t1', 't2'],
        question: [this.view.game?.question?.id ?? 'q1'],
        choice: ['A', 'b'],
        token: [hostToken, member.token ?? 'a-made-up-token', 'constructor'],
        tree: [this.tree],
        matrix: [this.matrix],
        pack: [this.pack.json.id],
        link: [this.link],
        file: [TREE, String(this.bad.file())],
        format: ['primetime-pack/1'],
        url: ['https://example.invalid/a.png', '/media/constructor'],
      }),
    );
  }

  #token({ access, hostMay }) {
    const { hostToken, member, seats } = this.room;
    const player = seats.get(this.view.waitingFor[0]) ?? seats.get('p1');
    const tokens = { host: hostToken, audience: member.token, owner: this.server.ownerKey, player };
    Object.assign(tokens, this.school.tokens);
    if (hostMay && this.view.setup.options.pace === 'host' && this.bad.chance(0.6)) return hostToken;
    return (
      (this.bad.chance(0.9) && tokens[access]) || pick(this.random, [...Object.values(tokens).filter(Boolean), ''])
    );
  }

  #address({ path, query = {} }) {
    const { bad, random } = this;
    const live = {
      rooms: [this.room.code],
      packs: [this.pack.json.id],
      trees: [this.tree],
      matrices: [this.matrix],
      things: this.things,
      questions: ['0', '1'],
      nodes: ['0', '1', '2', '3'],
      ...this.school.parameters,
    };
    // What a room or a class holds is reached only if its own code or id is right.
    const filled = path.replace(/(?<=(\w+)\/){\w+}/g, (_, before) =>
      bad.chance(['rooms', 'classes'].includes(before) ? 0.08 : 0.3) ? bad.escaped() : pick(random, live[before]),
    );
    // The values that a parameter takes are among the words of its description.
    const pairs = Object.entries({ ...query, ...(bad.chance(0.1) && { [bad.escaped()]: 'x' }) })
      .filter(() => bad.chance(0.6))
      .map(
        ([name, words]) => `${name}=${bad.chance(0.5) ? bad.escaped() : pick(random, [...words.match(/\w+/g), 0, 1])}`,
      );
    return pairs.length ? `${filled}?${pairs.join('&')}` : filled;
  }

  #body({ body, path }) {
    const { bad } = this;
    if (!body) return undefined;
    if (body === 'file' && path === '/matrices' && bad.chance(0.3)) return PETS_SHEET;
    if (body === 'file' || bad.chance(0.02)) return bad.file();
    const slip = pick(this.random, [0, 0, 0.05, 0.25]);
    const value = bad.near(BODIES.get(body), slip);
    if (OPTIONS.has(value?.game) && bad.chance(0.8)) value.options = bad.near(OPTIONS.get(value.game), slip);
    return bad.serialise(value);
  }

  async tryRoute(name) {
    const route = ROUTES[name];
    this.#knownInSchool = new Map(Object.entries(this.school.fieldsOf(name)));
    const odd = [...HEADERS, ...Object.keys(route.headers ?? {})].filter(() => this.bad.chance(0.06));
    const headers = { 'If-Match': this.pack.etag, ...Object.fromEntries(odd.map((key) => [key, this.bad.header()])) };
    const call = { token: this.#token(route), body: this.#body(route), headers };
    const reply = await this.#send(route.method, this.#address(route), call);
    this.#note(name, reply.status);
    return reply;
  }

  /** Bad answers to each question of the homework, and to one of practice. A legal one follows if none is taken. */
  async tryHomework() {
    const { school } = this;
    const answer = async ({ kind = 'single' }) => {
      for (let left = ANSWERS_A_QUESTION; left > 0; left--) {
        const { status, json } = await this.tryRoute('answerQuestion');
        if (status === 200 || json?.code === 'invalid_move') this.kindsAnswered.add(kind);
        if (status === 200) return;
      }
      await school.answer();
    };
    for (
      let due = await school.turnTo(school.homework);
      due && !due.again;
      due = await school.turnTo(school.homework)
    ) {
      await answer(due);
    }
    if (await school.turnTo()) await answer(school.question);
    await school.turnTo(school.homework);
  }

  /**
   * Deletes the class and restores it from a backup that is bent, or from the good one if those are refused. A backup
   * that is made from its schema alone is never consistent enough to be taken.
   */
  async tryRestoring() {
    const { bad, school, server } = this;
    const path = `/classes/${school.id}`;
    const { part } = (await this.#send('GET', `${path}/backup`, { token: server.ownerKey })).json;
    const restore = async (backup) => {
      const { status } = await this.#send('PUT', `${path}/backup`, {
        token: server.ownerKey,
        body: bad.serialise(backup),
      });
      this.#note('restoreClass', status);
      return status === 200;
    };
    await this.#send('DELETE', path, { token: school.key });
    for (const bent of [true, true, true, false]) if (await restore(bent ? bad.bend(part) : part)) break;
  }

  async trySocket() {
    const { bad } = this;
    const message = bad.chance(0.1) ? bad.file() : bad.serialise(bad.near(MESSAGE, 0.1));
    const socket = new WebSocket(`${this.server.url.replace('http', 'ws')}${API_PREFIX}/socket`);
    await once(socket, 'open');
    socket.send(message);
    const { type, problem } = JSON.parse((await once(socket, 'message'))[0]);
    socket.terminate();
    const refused = problemSchema.safeParse(problem).success && problem.status < 500;
    if (!refused && type !== 'view' && type !== 'pong') this.faults.push({ problem, message });
    if (problem) this.said.add(problem.detail);
    this.#note('socket', problem?.status ?? 200);
  }

  #note(name, status) {
    this.sent++;
    this.statuses.set(name, (this.statuses.get(name) ?? new Set()).add(status));
  }
}
