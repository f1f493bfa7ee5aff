import { at } from '../../core/lists.ts';
import { pick } from '../../core/random.ts';
import words from '../../messages/en/server/games/millionaire.ts';
import { say } from '../../messages/message.ts';
import { freshest } from '../../questions/bank.ts';
import { places } from '../../questions/places.ts';
import type { Mover, Phase } from '../../room/play/game.ts';
import { offeredChoices } from '../../room/play/marking.ts';
import type { Outside } from '../../room/play/outside.ts';
import { sourceOf } from '../../room/play/questions.ts';
import type { Reply } from '../../room/play/table.ts';
import { shownFrom } from '../../room/state/clocks.ts';
import type { Judged, OwnQuestion } from '../../room/state/state.ts';
import { answerMoves } from '../common/answer.ts';
import { evenStake } from '../common/board.ts';
import { type Drawn, drawBuiltIn } from '../common/built-in-question.ts';
import type { Answer } from '../common/contract.ts';
import type { MillionaireOptions } from './contract.ts';
import { FASTEST_FINGER_SECONDS, OPENING_MS } from './ladders.ts';
import { freshRun, type MillionaireState, type MillionaireTable, nextRun } from './run.ts';

export const BUILT_IN_FASTEST_FINGERS: Outside<[], OwnQuestion[]> = { name: 'builtInFastestFingers' };

/** Replies are ranked by `at`, since an undo starts the clock again. `ms` is below 0 for one made during the opening. */
type Timed = Judged & { at?: number; ms?: number };

function drawOrderQuestion(table: MillionaireTable): Drawn {
  const { bank, random } = table;
  const inPack = places(bank.pack).filter((place) => at(bank.pack.questions, place).kind === 'order');
  if (inPack.length > 0) return { source: pick(random, freshest(bank, inPack, 1)) };
  return drawBuiltIn(table, table.lookUp(BUILT_IN_FASTEST_FINGERS));
}

export function askFastestFinger(table: MillionaireTable): void {
  // Nobody is in the hot seat yet. The first contestant stands in, so that screens can show the lifelines.
  table.game = { ...freshRun(table, at(table.contestants, 0)), runs: [], spareAtStart: table.longestClock(1) };
  const drawn = drawOrderQuestion(table);
  table.openQuestion({
    ...drawn,
    category: say(words.fastestFinger()),
    value: 0,
    stake: evenStake(0),
    stakes: {},
    choices: offeredChoices(table, sourceOf(table, drawn)),
  });
  const clock = { seconds: FASTEST_FINGER_SECONDS, delayMs: OPENING_MS };
  table.ask({ phase: 'fastest-finger', turn: null, allMembers: true, ...clock });
}

/** The server time at which the opening gives way to the question, for as long as that is still to come. */
export function opensAt(table: MillionaireTable): number | null | undefined {
  const isOpening = table.phase === 'fastest-finger' && table.now < shownFrom(table.prompt);
  return isOpening ? table.serverTime(shownFrom(table.prompt)) : undefined;
}

function answer(table: MillionaireTable, move: Answer, by: Mover): Timed {
  return { ...answerMoves.answer(table, move, by), at: by.at, ms: by.at - shownFrom(table.prompt) };
}

function isRight({ value }: Reply<Timed>): boolean {
  return value?.verdict === 'right';
}

function withoutTime({ value, ...speaker }: Reply<Timed>): Reply<Judged> {
  if (!value) return { ...speaker, value };
  const { at: _at, ms: _ms, ...judged } = value;
  return { ...speaker, value: judged };
}

/** The right replies sit first, quickest first, and the rest in seating order. A team sits by its best reply. */
function seatContestants(table: MillionaireTable, replies: Reply<Timed>[]): void {
  const quickest = replies.filter(isRight).sort((one, other) => (one.value?.at ?? 0) - (other.value?.at ?? 0));
  const ranked = [...quickest, ...replies.filter((reply) => !isRight(reply))];
  table.scoreAnswers(replies.map(withoutTime));
  table.closeQuestion();
  table.game.order = [...new Set(ranked.map(({ contestant }) => contestant))];
  table.game.fastestFinger = ranked.map((reply) => {
    const ms = reply.value?.ms;
    return { player: reply.seat, right: isRight(reply), ms: ms === undefined ? null : Math.max(0, ms) };
  });
  // The slowest goes first, so that a team's quickest member is left speaking for it.
  for (const { contestant, seat } of quickest.toReversed()) table.changeSpeaker(contestant, seat);
  nextRun(table, []);
}

export const fastestFinger: Phase<MillionaireState, MillionaireOptions, Timed> = {
  instead: words.orderFirst(),
  moves: { answer, pass: answerMoves.pass },
  settle: seatContestants,
};
