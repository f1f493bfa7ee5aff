import { BUILT_IN_TREES } from '../../../content/trees/built-in.ts';
import { rewordRequest, treeSettingsRequest } from '../../../shared/api/schemas/requests.ts';
import type { NodeList, TreeList, TreeSummary } from '../../../shared/api/schemas/trees.ts';
import { parseRequest } from '../../../shared/core/parse.ts';
import { refuse } from '../../../shared/core/problem.ts';
import { sideSchema, treeTextSchema } from '../../../shared/games/twenty-questions/contract.ts';
import { ROOT } from '../../../shared/games/twenty-questions/tree.ts';
import words from '../../../shared/messages/en/server/trees.ts';
import { say } from '../../../shared/messages/message.ts';
import type { Services } from '../../instance/services.ts';
import { exportedTree, importedTree } from '../../jobs/trees.ts';
import { digest } from '../../store/table/secrets.ts';
import type { Tree } from '../../store/trees/catalogue.ts';
import { headOf, outlineOf } from '../../trees/changes.ts';
import { preparePrune, refuseChanged, reword } from '../../trees/prune.ts';
import { largeReply } from '../large-reply.ts';
import { once } from '../once.ts';
import { json } from '../reply.ts';
import { type ApiRequest, about, type Handler, type Handlers } from '../request.ts';
import { pageOf } from './paging.ts';

const TOO_LARGE = words.tooLargeToSend();

async function summary({ store }: Services, { id, title, frozen, base }: Tree): Promise<Response> {
  const [{ things, lessons }, record] = await Promise.all([headOf(store, base), store.records.read(id)]);
  return json({ id, title, frozen, builtIn: BUILT_IN_TREES.has(id), things, lessons, ...record } satisfies TreeSummary);
}

/** Anyone may ask for it, so the tree is read whole only once for each change. */
async function fileOf({ store, runJob }: Services, { base }: Tree): Promise<string> {
  const key = `${base} ${(await headOf(store, base)).revision}`;
  const text = store.treeFiles.get(key) ?? (await runJob(exportedTree, await store.nodes.packed(base)));
  store.treeFiles.set(key, text);
  return text;
}

async function nodePage(services: Services, tree: Tree, id: string): Promise<Response> {
  const outline = await outlineOf(services.store, tree.base);
  return json(outline.page(outline.find(id)));
}

function requireTree(request: ApiRequest, { store }: Services): Promise<Tree> {
  return store.trees.require(request.param('id'));
}

export function onTree(handler: (tree: Tree, request: ApiRequest, services: Services) => Promise<Response>): Handler {
  return about(requireTree, handler);
}

const deleteTree: Handler = async (request, services) => {
  const { trees } = services.store;
  const id = request.param('id');
  await once(request, services, {
    scope: `deleteTree ${id}`,
    async prepare({ resumed }) {
      if (resumed || (await trees.find(id))) return () => trees.delete(id);
      // An earlier deletion, with another key or none, may have been cut short.
      await trees.delete(id);
      return refuse('not_found', words.noSuchTree());
    },
  });
  return json({});
};
deleteTree.findSubject = requireTree;

export const treeHandlers: Handlers = {
  listTrees: async (_request, { store }) => json({ trees: await store.trees.list() } satisfies TreeList),

  async createTree(request, services) {
    const title = parseRequest(treeTextSchema, request.http.query('title') || say(words.untitled()), 'title');
    const packed = await services.runJob(importedTree, request.bytes);
    const { result } = await once(request, services, {
      scope: 'createTree',
      asked: [title, digest(request.bytes, 16)],
      prepare: (agreed) => async () => {
        const id = agreed.id('tree');
        // The result is ignored: the id follows from the request's key, so only a repeat of this request can have taken
        // it.
        await services.store.trees.create(id, title, packed, agreed.id('base'));
        return { id };
      },
    });
    return json(result, 201);
  },

  getTree: onTree((tree, _request, services) => summary(services, tree)),

  getTreeFile: onTree(async (tree, request, services) => {
    const body = await fileOf(services, tree);
    return largeReply(request, { body, type: 'text/plain; charset=utf-8', name: `${tree.title}.txt` }, TOO_LARGE);
  }),

  updateTree: onTree(async (tree, request, services) => {
    const settingsAt = Math.max(services.now(), tree.settingsAt + 1);
    const changed = { ...tree, ...request.json(treeSettingsRequest), settingsAt };
    await services.store.trees.update(changed);
    return summary(services, changed);
  }),

  deleteTree,

  listNodes: onTree(async (tree, { http }, services) => {
    const outline = await outlineOf(services.store, tree.base);
    const search = http.query('search')?.trim().toLowerCase();
    const found = [...outline.places.values()]
      .filter(({ node }) => (search ? node.text.toLowerCase().includes(search) : node.lesson))
      .sort((a, b) => (b.node.lesson?.at ?? 0) - (a.node.lesson?.at ?? 0));
    const nodes = pageOf(http, found).map((place) => outline.view(place));
    return json({ nodes, total: found.length } satisfies NodeList);
  }),

  getNode: onTree((tree, request, services) => nodePage(services, tree, request.param('node'))),

  rewordNode: onTree(async (tree, request, services) => {
    // A node that is not there is refused before a bad body is.
    await services.store.nodes.get(tree.base, request.param('node'));
    const { text } = request.json(rewordRequest);
    return nodePage(services, tree, await reword(services.store, tree.base, request.param('node'), text));
  }),

  pruneNode: onTree(async (tree, request, services) => {
    const id = request.param('node');
    const { result } = await once(request, services, {
      scope: `pruneNode ${tree.id} ${id}`,
      async prepare({ resumed }) {
        const outline = await outlineOf(services.store, tree.base);
        // An earlier copy removed it, and was cut short before it could note what stayed.
        if (resumed && !outline.places.has(id)) return async () => ROOT;
        const target = outline.find(id);
        // A request that is sent again must not go on to remove what took the node's place.
        if (target.node.id !== id) refuseChanged();
        const keep = parseRequest(sideSchema.optional(), request.http.query('keep'), 'keep');
        return preparePrune(services.store, tree.base, outline, target, keep);
      },
    });
    return nodePage(services, tree, result);
  }),
};
