import { refuse } from '../../core/problem.ts';
import type { TreeLine } from '../../games/twenty-questions/tree.ts';
import words from '../../messages/en/server/formats/trees.ts';
import { readTreeText } from '../trees/file.ts';
import type { TreeBackup } from './schema.ts';

/** A backup's tree with its lessons in place, or a refusal. */
export function linesOfBackup({ file, lessons }: TreeBackup): TreeLine[] {
  const lines = readTreeText(file);
  for (const { place, ...lesson } of lessons) {
    const line = lines[place];
    if (line?.kind !== 'Q') refuse('invalid_file', words.misplacedLesson({ place }));
    lines[place] = { ...line, lesson };
  }
  return lines;
}
