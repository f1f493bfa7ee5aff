import { sum } from '../../core/lists.ts';
import words from '../../messages/en/server/pack-use.ts';
import type { Pack } from '../../questions/schema.ts';
import { boardUse, leftOut, type Use } from '../../questions/use.ts';
import type { WheelOptions } from './contract.ts';

/** A spin asks one question at most, so a board with more cards than spins is never emptied. */
export function wheelUse(pack: Pack, { spins }: WheelOptions): Use {
  const { boardSizes, ...dealt } = boardUse(pack, { final: false });
  const count = sum(boardSizes.map((cards) => Math.min(cards, spins)));
  if (count === dealt.count) return { ...dealt, caveat: words.spinsMayEnd({ spins }) };
  return {
    count,
    summary: words.atMost({ count, total: pack.questions.length }),
    leftOut: [...dealt.leftOut, leftOut('spins', dealt.count - count, (some) => words.spins({ ...some, spins }))],
  };
}
