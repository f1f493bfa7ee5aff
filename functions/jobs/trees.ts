import { readTree, writeTree } from '../../shared/formats/trees/file.ts';
import { type PackedNodes, unpackNodes } from '../store/trees/nodes.ts';
import { type PackedTree, packTree } from '../store/trees/packed.ts';
import { Outline } from '../trees/outline.ts';

export async function importedTree(file: Uint8Array): Promise<PackedTree> {
  return packTree(await readTree(file));
}

export function exportedTree(nodes: PackedNodes): string {
  return writeTree(new Outline(unpackNodes(nodes)).lines());
}
