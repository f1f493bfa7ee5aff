import { NEW_TREE, type TreeLine } from '../../shared/games/twenty-questions/tree.ts';
import starter from './starter.json' with { type: 'json' };

/** The JSON is the lines of a tree file, indented to be read. */
function linesOf(file: string[]): TreeLine[] {
  return file.map((line) => line.trim()).map((line) => ({ kind: line[0] as TreeLine['kind'], text: line.slice(3) }));
}

export const BUILT_IN_TREES: ReadonlyMap<string, { title: string; lines: () => TreeLine[] }> = new Map([
  ['starter', { title: 'Everyday things', lines: () => linesOf(starter) }],
  ['blank', { title: 'A blank slate', lines: () => NEW_TREE }],
]);
