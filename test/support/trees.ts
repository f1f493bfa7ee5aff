import { OWNER_KEY } from './instance.ts';

export const SMALL = 'Q: Can it fly?\nQ: Does it have feathers?\nA: Owl\nA: Moth\nA: Spoon\n';
export const CAT = { thing: 'cat', question: 'Is it alive?', reply: 'yes' };

/** The owner's calls and a player's, through the instance that `api` gives once it has started. */
export function onTrees(api) {
  const owner = async (method, path, body) =>
    (await api().call(method, `/trees${path}`, { token: OWNER_KEY, body })).json;
  const plant = async (text = '') => (await owner('POST', '?title=Test', text)).id;
  const lines = async (tree) => (await api().call('GET', `/trees/${tree}/file`)).bytes.toString().match(/^[QA]: .*/gm);

  async function begin(tree, instance = api()) {
    const room = await instance.open('twenty-questions', { options: { tree }, players: ['Asha'] });
    await instance.act(room, 'host', 'start');
    const act = async (action, body, more) => (await instance.act(room, 'p1', action, body, more)).json;
    async function say(...replies) {
      let view;
      for (const reply of replies) view = await act('tree-guess', { reply });
      return view;
    }
    return { room, act, say };
  }

  async function taught(tree, replies, lesson) {
    const game = await begin(tree);
    await game.say(...replies);
    return game.act('teach', lesson);
  }

  return { owner, plant, lines, begin, taught };
}
