import { randomInt } from 'node:crypto';
import { BUILT_IN_TREES } from '../../content/trees/built-in.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { sum } from '../../shared/core/lists.ts';
import { refuse } from '../../shared/core/problem.ts';
import type { Restored, TreeBackup } from '../../shared/formats/backups/schema.ts';
import { linesOfBackup } from '../../shared/formats/backups/tree-lines.ts';
import { writeTree } from '../../shared/formats/trees/file.ts';
import { ROOT, type TreeLine } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/server/trees.ts';
import type { Store } from '../store/store.ts';
import type { Tree } from '../store/trees/catalogue.ts';
import type { TreeChange } from '../store/trees/heads.ts';
import type { StoredNode } from '../store/trees/nodes.ts';
import { packTree } from '../store/trees/packed.ts';
import { NODES_A_PAGE, packPages } from '../store/trees/pages.ts';
import { sizeOf } from '../store/trees/sketch.ts';
import { changeBy, changeTree, outlineOf } from './changes.ts';
import { findGrafts, type Graft } from './grafts.ts';
import { Outline } from './outline.ts';

/** More pages than the largest tree fills. */
const PAGES_A_PLOT = 2048;
const PLOTS = 2 ** 32;

export async function backUpTree(store: Store, tree: Tree): Promise<TreeBackup> {
  const { id, title, frozen, settingsAt, base } = tree;
  const lines = (await outlineOf(store, base)).lines();
  const lessons = lines.flatMap(({ lesson }, place) => (lesson ? [{ place, at: lesson.at, side: lesson.side }] : []));
  return { title, frozen, settingsAt, ...(await store.records.read(id)), file: writeTree(lines), lessons };
}

function requireRoom(tree: Tree, nodes: Map<string, StoredNode>, grafts: Graft[]): void {
  const outline = new Outline(nodes);
  const gained = sum(grafts.map(({ node, lines }) => sizeOf(lines).things - outline.find(node.id).things));
  const things = outline.find(ROOT).things + gained;
  if (things > LIMITS.treeThings) {
    refuse('too_large', words.restoreTooLarge({ title: tree.title, things, most: LIMITS.treeThings }));
  }
}

/**
 * Stored pages never change, so the branches are written to new ones, at a random page number that no other restore
 * will pick. Gives the change that puts each in the place of its leaf.
 */
async function plantGrafts({ nodes }: Store, base: string, grafts: Graft[]): Promise<TreeChange> {
  const firstPage = randomInt(1, PLOTS) * PAGES_A_PLOT;
  const branches = grafts.flatMap(({ lines }) => lines);
  await nodes.plant(base, packPages(branches, firstPage), firstPage);
  let place = firstPage * NODES_A_PAGE;
  const edits = grafts.map(({ node, lines }) => {
    place += lines.length;
    return { id: node.id, replacedBy: String(place - lines.length) };
  });
  return changeBy(await nodes.all(base), edits);
}

/**
 * A built-in tree that nobody has changed here is replaced whole, so that the backup's rewordings and prunings come
 * too.
 */
function plan(tree: Tree, nodes: Map<string, StoredNode>, lines: TreeLine[]): { grafts: Graft[]; kept: boolean } {
  const untouched = BUILT_IN_TREES.has(tree.id) && [...nodes.values()].every(({ revision }) => revision === 0);
  const root = nodes.get(ROOT);
  const differs = (): boolean => writeTree(new Outline(nodes).lines()) !== writeTree(lines);
  return root && untouched && differs() ? { grafts: [{ node: root, lines }], kept: false } : findGrafts(nodes, lines);
}

/** Only ever adds, so it is safe to run again, or after one that was cut short. */
export async function restoreTree(store: Store, id: string, backup: TreeBackup): Promise<Restored> {
  const { trees, records } = store;
  const { title, frozen, settingsAt } = backup;
  const lines = linesOfBackup(backup);
  const added = !(await trees.find(id)) && (await trees.create(id, title, packTree(lines)));
  const tree = await trees.require(id);
  const takesSettings = added || settingsAt > tree.settingsAt;
  if (takesSettings) await trees.update({ ...tree, title, frozen, settingsAt });
  const { wins, losses } = await records.read(id);
  await records.raise(id, backup);
  if (added) return { outcome: 'added', kept: false };

  const frozenSince = tree.frozen && tree.settingsAt > settingsAt;
  let [grows, kept] = [false, false];
  await changeTree(store, tree.base, async (nodes) => {
    const { grafts, kept: differs } = plan(tree, nodes, lines);
    kept = differs || (grafts.length > 0 && frozenSince);
    if (grafts.length === 0 || frozenSince) return undefined;
    requireRoom(tree, nodes, grafts);
    grows = true;
    return plantGrafts(store, tree.base, grafts);
  });
  const changed = grows || takesSettings || backup.wins > wins || backup.losses > losses;
  return { outcome: changed ? 'updated' : 'unchanged', kept };
}
