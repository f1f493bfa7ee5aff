import type { TreeLine } from '../../../shared/games/twenty-questions/tree.ts';
import { packPages } from './pages.ts';
import { Sketch, sizeOf, type TreeSize } from './sketch.ts';

/** A new tree as it will be stored. */
export interface PackedTree extends TreeSize {
  pages: Uint8Array[];
  sketch: Uint8Array;
}

export function packTree(lines: readonly TreeLine[]): PackedTree {
  const ids = lines.map((_line, place) => String(place));
  return { ...sizeOf(lines), pages: packPages(lines), sketch: Sketch.of(ids, lines).pack() };
}
