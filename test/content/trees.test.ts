import { describe, expect, it } from 'vitest';
import { BUILT_IN_TREES } from '../../content/trees/built-in.ts';
import starter from '../../content/trees/starter.json' with { type: 'json' };
import { isObscene } from '../../shared/core/obscene.ts';
import { readTree } from '../../shared/formats/trees/file.ts';

const lines = await readTree(new TextEncoder().encode(starter.join('\n')));
const owed = [0];
const placed = lines.map((line) => {
  const depth = owed.pop() ?? 0;
  if (line.kind === 'Q') owed.push(depth + 1, depth + 1);
  return { ...line, depth };
});
const things = placed.filter(({ kind }) => kind === 'A');

describe('the starter tree', () => {
  it('is served just as the file reader reads it', () => {
    expect(BUILT_IN_TREES.get('starter')?.lines()).toEqual(lines);
  });

  it('is indented one space for each question above a line', () => {
    expect(starter).toEqual(placed.map(({ kind, text, depth }) => `${' '.repeat(depth)}${kind}: ${text}`));
  });

  it('knows at least 300 things, each once', () => {
    expect(things.length).toBeGreaterThanOrEqual(300);
    expect(new Set(things.map(({ text }) => text.toLowerCase())).size).toBe(things.length);
  });

  it('reaches every thing within 20 questions, and within 12 on average', () => {
    const depths = things.map(({ depth }) => depth);
    expect(Math.max(...depths)).toBeLessThanOrEqual(20);
    expect(depths.reduce((sum, depth) => sum + depth) / depths.length).toBeLessThanOrEqual(12);
  });

  it('says nothing obscene', () => {
    expect(lines.filter(({ text }) => isObscene(text))).toEqual([]);
  });
});
