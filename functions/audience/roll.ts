import pMap from 'p-map';
import { audienceScore, byStep, stepOf } from '../../shared/room/audience.ts';
import type { RoomState } from '../../shared/room/state.ts';
import type { Audience, Card, Carry, StoredMember } from '../store/audience.ts';
import type { RoomEntry } from '../store/directory.ts';
import { digest } from '../store/secrets.ts';

/** Filing takes two writes, so it waits until a member has this many old answers. */
const ANSWERS_A_PAGE = 3;
/** This spreads a full audience's filing over a few pushes. */
const PAGES_A_PUSH = 500;
const FILINGS_AT_ONCE = 16;

export interface Roll {
  /** Those who have not been removed, each with their whole score and their answers to the questions on show. */
  members: StoredMember[];
  /** Keeps the next roll call as cheap as this one. No score depends on its being run, or on its finishing. */
  fileOldAnswers(): Promise<void>;
}

/** The step of the earliest question whose answers a view shows. */
function shownFrom({ step, last, question }: RoomState): number {
  return Math.min(step, ...[last, question].flatMap((shown) => (shown ? stepOf(shown.id) : [])));
}

/** Changes whenever answers to the questions before this step would score otherwise. */
function basisOf({ worth, rulings }: RoomState, before: number): string {
  const scored = byStep(worth, (step) => step < before);
  return digest(JSON.stringify([scored, rulings.filter(({ question }) => question in scored)]), 9);
}

/** Reads the whole audience, but not its older answers, unless an undo or a ruling has changed what those are worth. */
export async function callRoll(audience: Audience, entry: RoomEntry, room: RoomState): Promise<Roll> {
  const shown = shownFrom(room);
  const gameBegan = Math.min(shown, ...Object.keys(room.worth).map(stepOf));
  const bases = new Map<number, string>();
  const basisBefore = (step: number): string => {
    const basis = bases.get(step) ?? basisOf(room, step);
    bases.set(step, basis);
    return basis;
  };
  const isOfThisGame = ({ before }: Carry): boolean => before > gameBegan;
  const stillHolds = ({ before, basis }: Carry): boolean => before <= shown && basis === basisBefore(before);
  const cards = await audience.cards(entry, gameBegan, (carry) => !isOfThisGame(carry) || stillHolds(carry));

  const memberOn = ({ member, carry }: Card): StoredMember => {
    return { ...member, carried: carry && isOfThisGame(carry) ? carry.points : 0 };
  };
  const oldAnswers = ({ member }: Card): StoredMember['answers'] => byStep(member.answers, (step) => step < shown);
  const file = (card: Card): Promise<void> => {
    const points = audienceScore(room, { ...memberOn(card), answers: oldAnswers(card) });
    return audience.file(entry, card, { before: shown, points, basis: basisBefore(shown) });
  };
  return {
    members: cards.map(memberOn).filter(({ id }) => !(id in room.removed)),
    async fileOldAnswers() {
      const restored = cards.filter((card) => card.isRestored);
      const full = cards.filter((card) => !card.isRestored && Object.keys(oldAnswers(card)).length >= ANSWERS_A_PAGE);
      await pMap([...restored, ...full.slice(0, PAGES_A_PUSH)], file, { concurrency: FILINGS_AT_ONCE });
    },
  };
}
