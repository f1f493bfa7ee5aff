import { BUILT_IN_MATRICES } from '../../content/matrices/built-in.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { isSame } from '../../shared/core/lists.ts';
import { refuse } from '../../shared/core/problem.ts';
import type { MatrixBackup } from '../../shared/formats/backups/matrix.ts';
import type { Restored } from '../../shared/formats/backups/schema.ts';
import type { Knowledge, KnownThing } from '../../shared/games/twenty-questions/knowledge.ts';
import { BLANK } from '../../shared/games/twenty-questions/matrix.ts';
import { findByName } from '../../shared/games/twenty-questions/names.ts';
import words from '../../shared/messages/en/server/matrices.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { MatrixChange, OpenMatrix } from '../store/matrices.ts';

export function backUpMatrix({ head, knowledge }: OpenMatrix): MatrixBackup {
  const { title, frozen, settingsAt, wins, losses } = head;
  return { title, frozen, settingsAt, wins, losses, knowledge };
}

/** The backup's things, with their cells in the order of these questions. What it has for any other is left out. */
function askedAs(questions: string[], backup: Knowledge): KnownThing[] {
  const columns = questions.map((question) => backup.questions.indexOf(question));
  const reordered = (row: number[] | undefined): number[] | undefined =>
    row && columns.map((from) => row[from] ?? BLANK);
  return backup.things.map(({ name, cells, learned }) => {
    const heard = columns.flatMap((from, column) => (learned?.heard[from] ? [[column, learned.heard[from]]] : []));
    const likely = reordered(learned?.likely);
    return {
      name,
      cells: reordered(cells),
      learned: learned && { ...learned, heard: Object.fromEntries(heard), likely },
    };
  });
}

/** Adds the things that are missing here. Of two accounts of one thing, the one from more games stays. */
function withBackup(here: Knowledge, backup: Knowledge): { knowledge: Knowledge; kept: boolean } {
  const things = new Map(here.things.map((thing) => [thing.name, thing]));
  const names = [...things.keys()];
  let kept = backup.questions.some((question) => !here.questions.includes(question));
  for (const saved of askedAs(here.questions, backup)) {
    const key = findByName(names, saved.name) ?? saved.name;
    const own = things.get(key) ?? saved;
    const hasMore = (saved.learned?.games ?? 0) > (own.learned?.games ?? 0);
    const learned =
      hasMore && saved.learned
        ? { ...saved.learned, likely: saved.learned.likely ?? own.learned?.likely }
        : own.learned;
    things.set(key, { name: own.name, cells: own.cells, learned });
    kept ||= !isSame(own.cells, saved.cells) || (!hasMore && !!saved.learned && !isSame(own.learned, saved.learned));
  }
  return { knowledge: { questions: here.questions, things: [...things.values()] }, kept };
}

/** What the backup adds, and whether any of it is left out. */
function plan({ head, knowledge: here }: OpenMatrix, backup: MatrixBackup): { change: MatrixChange; kept: boolean } {
  const { title, frozen, settingsAt } = backup;
  // A built-in matrix that nobody has changed here is replaced whole, so that the backup's edits come too.
  // Games under way hold its questions by their places, so not if the backup is of another release's, with more or fewer.
  const isAlike = here.questions.length === backup.knowledge.questions.length;
  const isUntouched = isAlike && isSame(here, BUILT_IN_MATRICES.get(head.id)?.knowledge());
  const { knowledge, kept } = isUntouched
    ? { knowledge: backup.knowledge, kept: false }
    : withBackup(here, backup.knowledge);
  const grows = !isSame(knowledge, here);
  const isFrozenSince = head.frozen && head.settingsAt > settingsAt;
  if (grows && !isFrozenSince && knowledge.things.length > LIMITS.matrixThings) {
    const things = knowledge.things.length;
    refuse('too_large', words.restoreTooLarge({ title: head.title, things, most: LIMITS.matrixThings }));
  }
  const change = {
    ...(settingsAt > head.settingsAt && { title, frozen, settingsAt }),
    ...(backup.wins > head.wins && { wins: backup.wins }),
    ...(backup.losses > head.losses && { losses: backup.losses }),
    ...(grows && !isFrozenSince && { knowledge }),
  };
  return { change, kept: kept || (grows && isFrozenSince) };
}

/** Only ever adds, so it is safe to run again, or after one that was cut short. */
export async function restoreMatrix({ store, now }: Runtime, id: string, backup: MatrixBackup): Promise<Restored> {
  const { knowledge, ...settings } = backup;
  if (await store.matrices.create(id, settings, knowledge)) return { outcome: 'added', kept: false };
  const restored: Restored = { outcome: 'unchanged', kept: false };
  const found = await store.matrices.stored(id);
  const head = await store.matrices.change({ id, base: found?.head.base }, now(), (open) => {
    const { change, kept } = plan(open, backup);
    restored.kept = kept;
    if (Object.keys(change).length === 0) return undefined;
    restored.outcome = 'updated';
    return change;
  });
  return head ? restored : refuse('busy', words.busy());
}
