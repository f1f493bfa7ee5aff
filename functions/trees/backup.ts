import { randomInt } from 'node:crypto';
import pMap from 'p-map';
import { BUILT_IN_TREES } from '../../content/trees/built-in.ts';
import { refuse } from '../../shared/core/problem.ts';
import type { Restored, TreeBackup } from '../../shared/formats/backups/schema.ts';
import { linesOfBackup } from '../../shared/formats/backups/tree-lines.ts';
import { writeTree } from '../../shared/formats/trees/file.ts';
import { ROOT, type TreeLine } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/server/trees.ts';
import type { Store } from '../store/store.ts';
import type { Tree } from '../store/trees/catalogue.ts';
import { NODES_A_PAGE } from '../store/trees/pages.ts';
import { findGrafts, type Graft } from './grafts.ts';
import { Outline } from './outline.ts';

/** More pages than the largest tree fills. */
const PAGES_A_PLOT = 2048;
const PLOTS = 2 ** 32;
const GRAFTS_AT_ONCE = 10;

export async function backUpTree({ trees, nodes }: Store, tree: Tree): Promise<TreeBackup> {
  const { id, title, frozen, settingsAt, base } = tree;
  const outline = new Outline(await nodes.all(base));
  const lessons = [...outline.places.values()].flatMap(({ node: { lesson } }, place) =>
    lesson ? [{ place, at: lesson.at, side: lesson.side }] : [],
  );
  return { title, frozen, settingsAt, ...(await trees.record(id)), file: writeTree(outline.lines()), lessons };
}

/**
 * Stored pages never change, so the branches are written to new ones, at a random page number that no other restore
 * will pick. Each branch then replaces its leaf by a conditional write, as a lesson does.
 */
async function graftAll({ nodes }: Store, base: string, grafts: Graft[]): Promise<void> {
  const firstPage = randomInt(1, PLOTS) * PAGES_A_PLOT;
  const branches = grafts.flatMap(({ lines }) => lines);
  await nodes.plant(base, branches, firstPage);
  let place = firstPage * NODES_A_PAGE;
  const tops = grafts.map(({ node, lines }) => {
    place += lines.length;
    return { node, top: String(place - lines.length) };
  });
  const attach = async ({ node: { id, revision }, top }: (typeof tops)[number]): Promise<boolean> =>
    nodes.rewrite(base, { ...(await nodes.stored(base, top)), id, revision });
  const attached = await pMap(tops, attach, { concurrency: GRAFTS_AT_ONCE });
  if (attached.includes(false)) refuse('busy', words.restoreAgain());
}

/**
 * A built-in tree that nobody has changed here is replaced whole, so that the backup's rewordings and prunings come
 * too.
 */
async function plan(store: Store, tree: Tree, lines: TreeLine[]): Promise<{ grafts: Graft[]; kept: boolean }> {
  const nodes = await store.nodes.all(tree.base);
  const untouched = BUILT_IN_TREES.has(tree.id) && [...nodes.values()].every(({ revision }) => revision === 0);
  const root = nodes.get(ROOT);
  const differs = (): boolean => writeTree(new Outline(nodes).lines()) !== writeTree(lines);
  return root && untouched && differs() ? { grafts: [{ node: root, lines }], kept: false } : findGrafts(nodes, lines);
}

/** Only ever adds, so it is safe to run again, or after one that was cut short. */
export async function restoreTree(store: Store, id: string, backup: TreeBackup): Promise<Restored> {
  const { trees } = store;
  const { title, frozen, settingsAt } = backup;
  const lines = linesOfBackup(backup);
  const added = !(await trees.find(id)) && (await trees.create(id, title, lines));
  const tree = await trees.require(id);
  const takesSettings = added || settingsAt > tree.settingsAt;
  if (takesSettings) await trees.update({ ...tree, title, frozen, settingsAt });
  const { wins, losses } = await trees.record(id);
  await trees.raiseRecord(id, backup);
  if (added) return { outcome: 'added', kept: false };

  const { grafts, kept } = await plan(store, tree, lines);
  const frozenSince = tree.frozen && tree.settingsAt > settingsAt;
  const grows = grafts.length > 0 && !frozenSince;
  if (grows) await graftAll(store, tree.base, grafts);
  const changed = grows || takesSettings || backup.wins > wins || backup.losses > losses;
  return { outcome: changed ? 'updated' : 'unchanged', kept: kept || (grafts.length > 0 && frozenSince) };
}
