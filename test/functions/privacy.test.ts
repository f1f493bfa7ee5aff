import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { outcome } from './audience-support.ts';
import { gatherCallers } from './callers.ts';

// Every route is tried with the real handlers, and with the real ids of what belongs to somebody else.

/** What each parameter of a path may name among a teacher's things. */
const PARAMETERS = {
  'rooms/{code}': ({ room }) => [room.code],
  'packs/{id}': ({ pack }) => [pack],
  'teachers/{id}': ({ id }) => (id === 'owner' ? [] : [id]),
  'pairings/{id}': ({ computer }) => [computer.code],
  'classes/{id}': ({ classId }) => [classId],
  'pupils/{pupil}': ({ pupil }) => [pupil.id],
  'columns/{column}': ({ homework, game }) => [homework, game],
  'assignments/{id}': ({ homework }) => [homework],
  'matrices/{id}': ({ matrix }) => matrix?.id ?? [],
  'things/{thing}': ({ matrix }) => matrix?.thing ?? [],
  'questions/{question}': () => [0],
  // Trees are the whole site's.
  'trees/{id}': () => [],
  'nodes/{node}': () => [],
};

/** The same for the fields of a body. */
const FIELDS = {
  pack: ({ pack }) => [pack],
  class: ({ classId }) => [classId],
  missed: ({ homework, game }) => [homework, game],
  pupil: ({ pupil }) => [pupil.id],
  pupils: ({ pupil }, name) => (name === 'replacePasses' ? [[pupil.id]] : []),
};

/** What else a body needs, so that it is not refused as malformed before its ids are looked at. */
const REQUIRED = { game: 'quiz', player: 'p1' };

function fieldsOf({ body }) {
  return Object.keys((typeof body === 'object' && z.toJSONSchema(body, { io: 'input' }).properties) || {});
}

/** Each way to fill in a path with the things of these teachers. */
function pathsOf(path, teachers) {
  let paths = [path];
  for (const parameter of path.match(/[\w-]*\/{\w+}/g) ?? []) {
    if (!PARAMETERS[parameter]) throw new Error(`Add ${parameter} to PARAMETERS, so that ${path} is tried.`);
    const ids = teachers.flatMap(PARAMETERS[parameter]);
    paths = paths.flatMap((partly) => ids.map((id) => partly.replace(/{\w+}/, id)));
  }
  return paths;
}

/** Each request that names something of `theirs`: in its path, beside the caller's `own` things too, or in its body. */
function requestsFor(theirs, own) {
  return Object.entries(ROUTES).flatMap(([name, route]) => {
    const ownPaths = pathsOf(route.path, [own]);
    const inPath = pathsOf(route.path, [theirs, own]).filter((path) => !ownPaths.includes(path));
    const fields = route.access === 'owner' ? [] : fieldsOf(route);
    const required = Object.fromEntries(Object.entries(REQUIRED).filter(([field]) => fields.includes(field)));
    const bodies = fields.flatMap((field) => FIELDS[field]?.(theirs, name).map((id) => ({ [field]: id })) ?? []);
    return [
      ...inPath.map((path) => ({ name, route, path })),
      ...ownPaths.flatMap((path) => bodies.map((body) => ({ name, route, path, body: { ...required, ...body } }))),
    ];
  });
}

/** A caller who has the role that a route needs is told that the thing is not there. Any other lacks the role. */
function isDue({ route, body }, roles, code) {
  if (roles.includes(route.access) && !(body?.class && !roles.includes('teacher'))) return code === 'not_found';
  return ['not_found', 'forbidden', 'unauthorized'].includes(code);
}

/** The owner looks after the teachers' keys, and backs up everything. */
const isOwnersJob = ({ access, path }) => access === 'owner' && /^\/teachers|backup/.test(path);

/** A room's code is for anybody to join by, and a matrix's id for anybody to read it by. */
const isOpenToAll = ({ access, path }) =>
  (access === 'anyone' && path.startsWith('/rooms/{code}')) || (access === 'optional' && path.startsWith('/matrices/'));

const COMPUTER_ROLES = ['teacher', 'hosts', 'optional', 'host', 'player', 'audience'];
const TEACHER_ROLES = [...COMPUTER_ROLES, 'keyholder'];

function intrudersFrom({ key, computer, pupil, room }) {
  return {
    'their key': { token: key, roles: TEACHER_ROLES },
    'their computer': { token: computer.key, roles: COMPUTER_ROLES },
    'their key as Owner-Key': { token: room.host, headers: { 'owner-key': key }, roles: ['teacher', 'keyholder'] },
    'their pupil': { token: pupil.pass, roles: ['pupil', 'hosts'] },
  };
}

describe.each([
  ['teacher', 'colleague'],
  ['teacher', 'owner'],
  ['owner', 'colleague'],
])("what is the %s's", (whose, who) => {
  it(`is not found, shown or changed by the ${who}, their computer or their pupil`, async () => {
    const { api, table, [whose]: theirs, [who]: own } = await gatherCallers();
    const requests = requestsFor(theirs, own).filter(({ route }) => !isOpenToAll(route));
    const ownReads = Object.values(ROUTES)
      .filter((route) => route.method === 'GET' && !isOwnersJob(route) && route !== ROUTES.openapi)
      .flatMap(({ path }) => pathsOf(path, [own]));
    const before = await table.contents();
    const wrong = [];
    for (const [by, { roles, ...caller }] of Object.entries(intrudersFrom(own))) {
      const isOwner = who === 'owner' && roles.includes('keyholder');
      async function send(method, path, body) {
        const reply = await api.call(method, path, { ...caller, body, key: 'a key that is long enough' });
        if (reply.bytes.includes(theirs.marker)) wrong.push({ by, method, path, body, shows: theirs.marker });
        return outcome(reply);
      }
      for (const request of requests.filter(({ route }) => !(isOwner && isOwnersJob(route)))) {
        const { name, route, path, body } = request;
        const code = await send(route.method, path, body);
        if (!isDue(request, roles, code)) wrong.push({ by, name, path, body, code });
      }
      for (const path of ownReads) await send('GET', path);
    }
    expect(wrong).toEqual([]);
    expect(await table.contents()).toEqual(before);
  });
});

it('finds each of those things for its own teacher or pupil, so the ids are real', async () => {
  const { api, teacher, colleague } = await gatherCallers();
  const own = new Set(Object.values(ROUTES).flatMap(({ path }) => pathsOf(path, [teacher])));
  const requests = requestsFor(teacher, colleague).filter(({ route, path }) => own.has(path) && !isOwnersJob(route));
  // Passes are used before they are replaced, and a thing is deleted after its parts.
  const rank = ({ route, path }) => (route.method === 'DELETE' ? 1000 - path.length : Number(route.access !== 'pupil'));
  const [unfound, shown] = [[], []];
  for (const { name, route, path, body } of requests.sort((one, other) => rank(one) - rank(other))) {
    const token = route.access === 'pupil' ? teacher.pupil.pass : teacher.key;
    const { status, bytes } = await api.call(route.method, path, { token, body });
    if (status === 404 || status === 401 || status >= 500) unfound.push({ name, path, body, status });
    if (bytes.includes(teacher.marker)) shown.push(name);
  }
  expect(unfound).toEqual([]);
  expect(shown).toEqual(expect.arrayContaining(['getPack', 'gradebook', 'getColumn', 'report', 'nextQuestion']));
});

it("seats another class's pupil in a room only as a guest", async () => {
  const { api, send, teacher, colleague } = await gatherCallers();
  const { code } = teacher.room;
  for (const where of ['players', 'audience']) {
    expect(outcome(await api.call('POST', `/rooms/${code}/${where}`, { token: colleague.pupil.pass }))).toBe(
      'not_found',
    );
  }
  const { id } = await send(`POST /rooms/${code}/players`, colleague.pupil.pass, { name: 'Guest' });
  const { people } = await send(`GET /rooms/${code}/report`, teacher.key);
  expect(people.find((person) => person.id === id)).toMatchObject({ name: 'Guest' });
  expect(people.flatMap(({ pupil }) => pupil ?? [])).toEqual([teacher.pupil.id]);
});

it("copies no pack by its id, or by another pack's secret", async () => {
  const { api, send, teacher, colleague } = await gatherCallers();
  const { link } = await send(`POST /packs/${colleague.pack}/link`, colleague.key);
  const copy = async (link) =>
    outcome(await api.call('POST', '/packs/copies', { token: colleague.key, body: { link } }));
  const links = [teacher.pack, link.replace(colleague.pack, teacher.pack), link];
  expect(await Promise.all(links.map(copy))).toEqual(['not_found', 'not_found', 201]);
});

it("lets no other teacher upload a file as somebody else's, or over one", async () => {
  const { api, table, teacher, colleague, owner } = await gatherCallers();
  const before = await table.contents();
  for (const token of [colleague.key, colleague.computer.key, owner.computer.key]) {
    for (const claim of [{ teacher: teacher.id }, { teacher: owner.id }, { name: `${'a'.repeat(32)}.png` }]) {
      const body = { type: 'image/png', size: 1, ...claim };
      expect(outcome(await api.call('POST', '/media', { token, body }))).toBe('forbidden');
    }
  }
  expect(await table.contents()).toEqual(before);
});

it("shows a pupil nothing of a classmate's", async () => {
  const { api, teacher } = await gatherCallers();
  const reads = Object.values(ROUTES).filter(({ method, access }) => method === 'GET' && access === 'pupil');
  const paths = [...reads.flatMap(({ path }) => pathsOf(path, [teacher])), '/assignments/practice/next'];
  for (const path of paths) {
    const { status, bytes } = await api.call('GET', path, { token: teacher.classmate.pass });
    expect(status, path).toBe(200);
    for (const secret of [teacher.pupil.name, teacher.pupil.id, 'guess']) expect(String(bytes)).not.toContain(secret);
  }
});

it('fails on a route whose parameter it does not know', () => {
  expect(() => pathsOf('/clubs/{id}', [])).toThrow('Add clubs/{id} to PARAMETERS');
});
