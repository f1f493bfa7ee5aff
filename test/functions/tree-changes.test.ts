import { describe, expect, it, vi } from 'vitest';
import { provide } from '../../functions/play/outside.ts';
import { StoreUnavailable } from '../../functions/store/table/database.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { ownInstance } from '../support/own-instance.ts';
import { CAT, onTrees, SMALL } from '../support/trees.ts';

const { api, store } = await ownInstance();

const { owner, plant, lines, begin, taught } = onTrees(() => api);
const BAT = { thing: 'Bat', question: 'Is it a mammal?', reply: 'yes' };
const thingsIn = async (tree) => (await lines(tree)).filter((line) => line[0] === 'A').map((line) => line.slice(3));
const baseOf = async (tree) => (await api.services.store.trees.require(tree)).base;
const itemsOf = (base, prefix) => api.services.database.query(`tree#${base}`, { prefix });

/** An instance in which something else happens just before its first write of a tree's head. */
function overtaken(meanwhile) {
  const database = store.connect();
  const putIf = database.putIf.bind(database);
  let waiting = true;
  database.putIf = async (item, condition) => {
    if (waiting && item.sk === 'head') {
      waiting = false;
      await meanwhile();
    }
    return putIf(item, condition);
  };
  return startInstance(database);
}

/** An instance whose conditional writes fail from the given one on. */
function dyingAt(write) {
  const database = store.connect();
  const putIf = database.putIf.bind(database);
  database.putIf = (...args) => (write-- > 0 ? putIf(...args) : Promise.reject(new StoreUnavailable()));
  return startInstance(database);
}

describe('a lesson whose tree changed meanwhile', () => {
  async function atMoth(tree, instance) {
    const game = await begin(tree, instance);
    await game.say('yes', 'no', 'no');
    return game;
  }

  it('goes on from what stands in the place of its pruned leaf', async () => {
    const tree = await plant(SMALL);
    const { act } = await atMoth(tree);
    await owner('DELETE', `/${tree}/nodes/3`);
    expect((await act('teach', BAT)).game).toMatchObject({ phase: 'teach', prompt: 'Owl', thing: 'Bat' });
    expect((await act('teach', BAT)).game.outcome).toBe('learned');
    expect(await thingsIn(tree)).toEqual(['Bat', 'Owl', 'Spoon']);
    expect(await owner('GET', `/${tree}`)).toMatchObject({ things: 3, lessons: 1, losses: 1 });
  });

  it('goes on from the top when its whole branch was pruned', async () => {
    const tree = await plant(SMALL);
    const { act } = await atMoth(tree);
    await owner('DELETE', `/${tree}/nodes/0?keep=no`);
    expect((await act('teach', BAT)).game).toMatchObject({ phase: 'teach', prompt: 'Spoon' });
  });

  it('does not go on from a branch that "not sure" tried and left', async () => {
    const tree = await plant('Q: Top?\nQ: Left?\nA: Ant\nA: Bee\nQ: Right?\nA: Cow\nA: Doe\n');
    const { act, say } = await begin(tree);
    await say('unsure', 'yes', 'no', 'yes', 'no');
    await owner('DELETE', `/${tree}/nodes/0?keep=yes`);
    expect((await act('teach', BAT)).game).toMatchObject({ phase: 'ask', prompt: 'Left?' });
  });

  it('is kept as it is when only the other branch was pruned', async () => {
    const tree = await plant(SMALL);
    const { act } = await atMoth(tree);
    await owner('DELETE', `/${tree}/nodes/2`);
    expect((await act('teach', BAT)).game.outcome).toBe('learned');
    expect(await thingsIn(tree)).toEqual(['Bat', 'Moth', 'Spoon']);
  });

  it('is not called learned when a prune lands just before its write', async () => {
    const tree = await plant(SMALL);
    const { act } = await atMoth(
      tree,
      overtaken(() => owner('DELETE', `/${tree}/nodes/3`)),
    );
    expect((await act('teach', BAT)).game).toMatchObject({ phase: 'teach', prompt: 'Owl' });
  });

  it.each([
    ['prune', 'DELETE', undefined],
    ['rewording', 'PUT', { text: 'Fly' }],
  ])('stops a %s of its leaf that it lands just before', async (_name, method, body) => {
    const tree = await plant(SMALL);
    const slow = overtaken(() => taught(tree, ['yes', 'no', 'no'], BAT));
    expect((await slow.call(method, `/trees/${tree}/nodes/3`, { token: OWNER_KEY, body })).json.code).toBe('conflict');
    expect(await thingsIn(tree)).toEqual(['Owl', 'Bat', 'Moth', 'Spoon']);
  });

  it('does not stop a prune elsewhere', async () => {
    const tree = await plant(SMALL);
    const slow = overtaken(() => taught(tree, ['no', 'no'], CAT));
    expect((await slow.call('DELETE', `/trees/${tree}/nodes/3`, { token: OWNER_KEY })).status).toBe(200);
    expect(await thingsIn(tree)).toEqual(['Owl', 'cat', 'Spoon']);
    expect((await owner('GET', `/${tree}`)).things).toBe(3);
  });

  it('is not called learned if the owner removed it before the room heard', async () => {
    const tree = await plant(SMALL);
    const { room } = await atMoth(tree);
    // The move, the two leaves and the head.
    await dyingAt(4).act(room, 'p1', 'teach', BAT);
    await owner('DELETE', `/${tree}/nodes/3`);
    expect((await api.view(room)).game).toMatchObject({ outcome: 'stumped', notLearned: 'removed' });
  });

  it('needs a new question for a reworded guess, and walks a restored branch', async () => {
    const tree = await plant(SMALL);
    const { act } = await atMoth(tree);
    await owner('PUT', `/${tree}/nodes/3`, { text: 'Fly' });
    expect((await act('teach', BAT)).game).toMatchObject({ phase: 'teach', prompt: 'Fly' });
    const backup = await owner('GET', `/${tree}/backup`);
    await owner('PUT', `/${tree}/backup`, {
      ...backup,
      file: backup.file.replace('A: Fly', 'Q: Stings?\nA: Bee\nA: Fly'),
    });
    expect((await act('teach', BAT)).game).toMatchObject({ phase: 'ask', prompt: 'Stings?' });
    expect((await act('tree-guess', { reply: 'no' })).game.outcome).toBe('learned');
    expect(await thingsIn(tree)).toEqual(['Owl', 'Bee', 'Bat', 'Fly', 'Spoon']);
    expect((await owner('GET', `/${tree}`)).things).toBe(5);
  });
});

describe('the record counts each game once, as it finally stood', () => {
  it.each([
    ['no undo', [0, 0]],
    ['yes undo', [0, 0]],
    ['no undo yes', [1, 0]],
    ['yes undo no', [0, 1]],
    ['no undo no undo no', [0, 1]],
    ['no undo end', [0, 0]],
    ['no undo undo', [0, 0]],
    ['no undo next-game start yes', [1, 0]],
    ['no next-game start no', [0, 2]],
    ['no end undo', [0, 1]],
    ['no end undo undo', [0, 0]],
  ])('%s', async (moves, [wins, losses]) => {
    const tree = await plant();
    const { room, say } = await begin(tree);
    for (const move of moves.split(' ')) {
      const body = move === 'next-game' ? { game: 'twenty-questions', options: { tree } } : {};
      if (move === 'yes' || move === 'no') await say(move);
      else expect((await api.act(room, 'host', move, body)).status).toBe(200);
    }
    expect(await owner('GET', `/${tree}`)).toMatchObject({ wins, losses });
  });

  it('and undo shows the record put right, but does not recall a lesson', async () => {
    const tree = await plant();
    const { room, say, act } = await begin(tree);
    await say('no');
    await act('teach', CAT);
    expect((await api.act(room, 'host', 'undo')).json.game.record).toEqual({ wins: 0, losses: 0 });
    expect(await thingsIn(tree)).toEqual(['cat', 'computer']);
  });

  it.each([1, 2])('when the instance dies after write %i of an undo', async (writes) => {
    const tree = await plant();
    await (await begin(tree)).say('no');
    const { room, say } = await begin(tree);
    await say('no');
    await dyingAt(writes).act(room, 'host', 'undo');
    expect((await api.view(room)).game.record).toEqual({ wins: 0, losses: 1 });
  });
});

describe('a thing that the tree has', () => {
  it.each(['ice cream', 'An  ICE Cream', 'the icecream', 'Ice-cream!'])(
    'is not stored again as "%s"',
    async (thing) => {
      const tree = await plant(SMALL.replace('Spoon', 'an ice cream'));
      expect((await taught(tree, ['yes', 'no', 'no'], { ...BAT, thing })).game).toMatchObject({
        outcome: 'knew',
        astray: { question: 'Can it fly?', said: 'yes', expected: 'no' },
      });
      expect(await thingsIn(tree)).toHaveLength(3);
    },
  );

  it('points past "not sure" to the reply that went astray', async () => {
    const tree = await plant(SMALL);
    const replies = ['unsure', 'no', 'no', 'no'];
    const { astray } = (await taught(tree, replies, { ...BAT, thing: 'owl' })).game;
    expect(astray).toEqual({ question: 'Does it have feathers?', said: 'no', expected: 'yes' });
    expect((await taught(tree, replies, { ...BAT, thing: 'moth' })).code).toBe('invalid_move');
  });

  it('is known under its new words, and no longer once it is pruned', async () => {
    const tree = await plant(SMALL);
    await owner('PUT', `/${tree}/nodes/2`, { text: 'Bat' });
    expect((await taught(tree, ['no', 'no'], BAT)).game.outcome).toBe('knew');
    await owner('DELETE', `/${tree}/nodes/2`);
    expect((await taught(tree, ['no', 'no'], BAT)).game.outcome).toBe('learned');
  });

  it('is stored once when two rooms teach it at different leaves at once', async () => {
    const tree = await plant(SMALL);
    const { say, act } = await begin(
      tree,
      overtaken(() => taught(tree, ['yes', 'no', 'no'], BAT)),
    );
    await say('no', 'no');
    expect((await act('teach', BAT)).game.outcome).toBe('knew');
    expect(await thingsIn(tree)).toEqual(['Owl', 'Bat', 'Moth', 'Spoon']);
  });

  it('is known in a tree that was stored with no head, which is counted too', async () => {
    const tree = await plant(SMALL);
    await taught(tree, ['yes', 'no', 'no'], BAT);
    await api.services.database.delete({ pk: `tree#${await baseOf(tree)}`, sk: 'head' });
    expect((await taught(tree, ['no', 'no'], BAT)).game.astray.question).toBe('Can it fly?');
    expect(await owner('GET', `/${tree}`)).toMatchObject({ things: 4, lessons: 1 });
  });

  it('is known after so many lessons that the sketch is filed again, and the old one is deleted', async () => {
    const tree = await plant(
      `${range(22)
        .map((n) => `Q: Is it ${n}?\nA: Thing ${n}\n`)
        .join('')}A: Last\n`,
    );
    const { room } = await begin(tree);
    const stored = await api.load(room);
    const [first] = await itemsOf(await baseOf(tree), 'sketch#');
    for (const n of range(22)) {
      const job = { once: n, tree, leaf: `${2 * n + 1}`, guess: `Thing ${n}`, lesson: { ...BAT, thing: `Bat ${n}` } };
      expect(await provide(api.services, stored, { name: 'teach', args: [job] })).toBe('learned');
    }
    for (const n of [1, 21]) {
      const { astray } = (await taught(tree, ['yes', 'no', 'no'], { ...BAT, thing: `Bat ${n}` })).game;
      expect(astray).toEqual({ question: 'Is it 0?', said: 'yes', expected: 'no' });
    }
    expect(await itemsOf(await baseOf(tree), 'sketch#')).toEqual([expect.not.objectContaining({ sk: first.sk })]);
  });
});

describe('a large tree', () => {
  const chain = (things) =>
    `${range(things - 1)
      .map((n) => `Q: Is it ${n}?\nA: Thing ${n}\n`)
      .join('')}A: Last\n`;

  it('is counted, opened and taught without being read, and holds no more than the limit', async () => {
    const tree = await plant(chain(LIMITS.treeThings - 1));
    const cold = startInstance(store.connect());
    const reads = ['get', 'query'].map((call) => vi.spyOn(cold.services.database, call));
    const [early, late] = [await begin(tree, cold), await begin(tree)];
    for (const { say } of [early, late]) await say('yes', 'no');
    const { astray } = (await taught(tree, ['yes', 'no'], { ...BAT, thing: 'last' })).game;
    expect(astray).toEqual({ question: 'Is it 0?', said: 'yes', expected: 'no' });
    expect((await early.act('teach', BAT)).game.outcome).toBe('learned');
    expect((await cold.call('GET', `/trees/${tree}`)).json.things).toBe(LIMITS.treeThings);
    const items = await Promise.all(reads.flatMap(({ mock }) => mock.results.map(({ value }) => value)));
    expect(items.flat().length).toBeLessThan(100);

    const full = { phase: 'over', outcome: 'stumped', notLearned: 'full' };
    expect((await late.act('teach', CAT)).game).toMatchObject(full);
    expect((await (await begin(tree)).say('no', 'yes', 'no')).game).toMatchObject(full);
    const file = 'Q: Is it 0?\nA: Thing 0\nQ: Is it 1?\nQ: New?\nA: New\nA: Thing 1\nA: Last';
    const backup = { title: 'Test', frozen: false, settingsAt: 0, wins: 0, losses: 0, lessons: [], file };
    const refusal = { code: 'too_large', detail: expect.stringMatching(/50,001 things.*50,000/) };
    expect(await owner('PUT', `/${tree}/backup`, backup)).toMatchObject(refusal);
  });

  it('takes only so many lessons from players, until the owner prunes one', async () => {
    const lessons = range(LIMITS.treeLessons).map((n) => ({ place: 2 * n, at: n, side: 'yes' }));
    const file = chain(LIMITS.treeLessons + 1);
    await owner('PUT', '/taught/backup', {
      title: 'T',
      frozen: false,
      settingsAt: 0,
      wins: 0,
      losses: 0,
      lessons,
      file,
    });
    expect((await owner('GET', '/taught')).lessons).toBe(LIMITS.treeLessons);
    expect((await (await begin('taught')).say('yes', 'no')).game.notLearned).toBe('enough');
    await owner('DELETE', '/taught/nodes/2');
    expect((await taught('taught', ['yes', 'no'], BAT)).game.outcome).toBe('learned');
  });

  it('is read for its file once for each change', async () => {
    const tree = await plant(SMALL);
    await lines(tree);
    const packed = vi.spyOn(api.services.store.nodes, 'packed');
    await lines(tree);
    await taught(tree, ['no', 'no'], BAT);
    expect(await thingsIn(tree)).toContain('Bat');
    expect(packed).toHaveBeenCalledTimes(1);
    packed.mockRestore();
  });
});

describe('deleting a tree', () => {
  it('is for the owner, and leaves nothing of it', async () => {
    const tree = await plant(SMALL);
    const base = await baseOf(tree);
    await taught(tree, ['no', 'no'], CAT);
    expect((await api.call('DELETE', `/trees/${tree}`)).status).toBe(401);
    const send = async (key) => (await api.call('DELETE', `/trees/${tree}`, { token: OWNER_KEY, key })).status;
    const key = 'a key that is long enough';
    expect([await send(key), await send(key), await send()]).toEqual([200, 200, 404]);
    expect((await owner('GET', `/${tree}`)).code).toBe('not_found');
    expect((await owner('GET', '')).trees.map(({ id }) => id)).not.toContain(tree);
    expect([await itemsOf(base), await api.services.database.query(`record#${tree}`)]).toEqual([[], []]);
    await expect(begin(tree)).rejects.toThrow(/deleted/);
  });

  it('is finished by sending it again, if it was cut short', async () => {
    const tree = await plant(SMALL);
    const base = await baseOf(tree);
    const dying = startInstance(store.connect());
    dying.services.database.deleteAll = () => Promise.reject(new StoreUnavailable());
    expect((await dying.call('DELETE', `/trees/${tree}`, { token: OWNER_KEY })).status).toBe(503);
    await owner('DELETE', `/${tree}`);
    expect(await itemsOf(base)).toEqual([]);
  });

  it('ends the games that are using it and says why, even if a backup brings it back', async () => {
    const tree = await plant(SMALL);
    const [asking, guessing, teaching] = [await begin(tree), await begin(tree), await begin(tree)];
    await guessing.say('no');
    await teaching.say('no', 'no');
    const backup = await owner('GET', `/${tree}/backup`);
    await owner('DELETE', `/${tree}`);
    const ended = { status: 'over', game: { notLearned: 'deleted' } };
    expect(await asking.say('yes')).toMatchObject(ended);
    expect((await owner('PUT', `/${tree}/backup`, backup)).outcome).toBe('added');
    expect(await guessing.say('no')).toMatchObject(ended);
    expect(await teaching.act('teach', CAT)).toMatchObject(ended);
    expect(await owner('GET', `/${tree}/backup`)).toEqual(backup);
    expect((await taught(tree, ['no', 'no'], CAT)).game.outcome).toBe('learned');
  });

  it('puts a built-in one back as it was shipped', async () => {
    await taught('blank', ['no'], CAT);
    await owner('PUT', '/blank', { frozen: true });
    await owner('DELETE', '/blank');
    expect(await owner('GET', '/blank')).toMatchObject({ builtIn: true, frozen: false, things: 1, losses: 0 });
    expect((await taught('blank', ['no'], BAT)).game.outcome).toBe('learned');
  });
});

it('a repeated hint changes nothing in the room, even if the tree has changed', async () => {
  const tree = await plant(SMALL);
  const { room, act } = await begin(tree);
  await act('hint');
  const { state } = await api.load(room);
  await owner('PUT', `/${tree}/nodes/4`, { text: 'Fork' });
  expect((await act('hint')).game.hint.no).toBe('Spoon');
  expect({ ...(await api.load(room)).state, version: state.version }).toEqual(state);
});

it('a leaf that an earlier release taught during a deploy still learns', async () => {
  const tree = await plant('A: Spoon');
  const [base, { nodes }] = [await baseOf(tree), api.services.store];
  await nodes.rewrite(base, { id: 'oldy', text: 'Moth', revision: 0 });
  await nodes.rewrite(base, { id: 'oldn', text: 'Spoon', revision: 0 });
  await nodes.rewrite(base, {
    id: '0',
    text: 'Can it fly?',
    branches: { yes: 'oldy', no: 'oldn', near: 'oldy' },
    revision: 0,
  });
  expect((await taught(tree, ['yes', 'no'], BAT)).game.outcome).toBe('learned');
  expect((await owner('GET', `/${tree}`)).things).toBe(3);
});
