import { sum } from '../core/lists.ts';
import words from '../messages/en/server/pack-use.ts';
import type { Message } from '../messages/message.ts';
import { makeBank } from './bank.ts';
import { dealBoard, hasFinal, sourcesOf } from './deal.ts';
import { places } from './places.ts';
import { FEWEST_FOR_ROUND_TWO, planOf } from './rounds.ts';
import type { Pack } from './schema.ts';

export interface LeftOut {
  reason: string;
  count: number;
  why: Message;
}

/** How many of a pack's questions one game uses. */
export interface Use {
  count: number;
  summary: Message;
  /** A reason may have a count of 0. */
  leftOut: LeftOut[];
  /** What may end a round before its questions do. */
  caveat?: Message;
}

export function leftOut(reason: string, count: number, why: (values: { count: number }) => Message): LeftOut {
  return { reason, count, why: why({ count }) };
}

export function repeatsIn(pack: Pack): LeftOut {
  return leftOut('repeated', pack.questions.length - places(pack).length, words.repeated);
}

function dealBoards(pack: Pack): number[][] {
  const bank = makeBank(pack, []);
  const boards: number[][] = [];
  for (;;) {
    const board = dealBoard(bank, boards.length + 1, boards.flat(), () => 0);
    if (!board) return boards;
    boards.push(sourcesOf(board));
  }
}

/** For a game of boards, which may end with a Final. */
export function boardUse(pack: Pack, { final }: { final: boolean }): Use & { boardSizes: number[] } {
  const boards = dealBoards(pack);
  const { finals } = planOf(pack);
  const finalsAsked = Number(final && hasFinal(pack, boards.flat()));
  const count = boards.flat().length + finalsAsked;
  const total = pack.questions.length;
  const known = [
    repeatsIn(pack),
    final
      ? leftOut('spare-final', Math.max(0, finals.length - 1), words.spareFinal)
      : leftOut('no-final', finals.length, words.noFinal),
  ];
  const rest = total - count - sum(known.map((one) => one.count));
  const others =
    boards.length > 1
      ? leftOut('spare', rest, words.spare)
      : leftOut('too-few-for-round-two', rest, (some) =>
          words.tooFewForRoundTwo({ ...some, fewest: FEWEST_FOR_ROUND_TWO }),
        );
  const summary = count === total ? words.all({ total }) : words.some({ count, total });
  return { count, summary, leftOut: [...known, others], boardSizes: boards.map(({ length }) => length) };
}
