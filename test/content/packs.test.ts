import { describe, expect, it } from 'vitest';
import { BUILT_IN_PACKS, DEFAULT_PACK } from '../../content/packs/built-in.ts';
import { groupBy } from '../../shared/core/lists.ts';
import { judge } from '../../shared/judge/judge.ts';
import { packSchema } from '../../shared/questions/schema.ts';

const words = (text) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/^(the|an?) /, '')} `;

const packs = [...BUILT_IN_PACKS].filter(([id]) => id !== DEFAULT_PACK);

describe.each(packs)('the %s pack', (_id, pack) => {
  const faulty = (isFaulty) => pack.questions.filter(isFaulty).map(({ text }) => text);

  it('is just as the schema would leave it', () => {
    expect(packSchema.parse(pack)).toEqual(pack);
  });

  it('has three questions of each difficulty in every category', () => {
    const groups = groupBy(pack.questions, ({ category, difficulty }) => `${category} ${difficulty}`);
    expect([...groups].filter(([, group]) => group.length !== 3).map(([name]) => name)).toEqual([]);
    expect(groups.size).toBe(new Set(pack.questions.map(({ category }) => category)).size * 5);
  });

  it('gives no answer away in its question', () => {
    expect(
      faulty(({ text, answer, accept = [] }) => [answer, ...accept].some((one) => words(text).includes(words(one)))),
    ).toEqual([]);
  });

  it('has three different decoys for each, none of which the judge would accept', () => {
    expect(faulty(({ decoys }) => new Set(decoys).size !== 3)).toEqual([]);
    expect(faulty(({ decoys, ...key }) => decoys.some((decoy) => judge(key, decoy).right))).toEqual([]);
  });
});

it('no question is in the built-in packs twice', () => {
  const alike = groupBy(
    packs.flatMap(([, pack]) => pack.questions),
    ({ text }) => words(text),
  );
  expect([...alike].filter(([, group]) => group.length > 1).map(([text]) => text)).toEqual([]);
});
