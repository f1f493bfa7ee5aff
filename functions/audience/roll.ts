import pMap from 'p-map';
import { audienceScore, byStep, isRemoved, stepOf } from '../../shared/room/audience/members.ts';
import type { RoomState } from '../../shared/room/state/state.ts';
import type { Audience, Card, Carry, StoredMember } from '../store/rooms/audience.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import { intakeOf } from '../store/rooms/intake.ts';
import { digest } from '../store/table/secrets.ts';

/**
 * Filing moves a member's old answers from their item to a page. It takes two writes, so it waits until there are this
 * many.
 */
const ANSWERS_A_PAGE = 3;
/** At most this many members are filed after one push, so that a full audience does not hold a Lambda for long. */
const PAGES_A_PUSH = 500;
const FILINGS_AT_ONCE = 16;

export interface Roll {
  /** Those who have not been removed, each with their whole score and their answers to the questions on show. */
  members: StoredMember[];
  /**
   * Moves old answers out of the members' items, so that the next read of them all is as cheap as this one. Scores are
   * right whether or not this runs or finishes.
   */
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

/**
 * A carry is the points for a member's filed answers. This tells whether an undo or a ruling has made one out of date.
 */
class Scoring {
  readonly shown: number;
  readonly gameBegan: number;
  readonly #room: RoomState;
  readonly #bases = new Map<number, string>();

  constructor(room: RoomState) {
    this.#room = room;
    this.shown = shownFrom(room);
    this.gameBegan = Math.min(this.shown, ...Object.keys(room.worth).map(stepOf));
  }

  basisBefore(step: number): string {
    const basis = this.#bases.get(step) ?? basisOf(this.#room, step);
    this.#bases.set(step, basis);
    return basis;
  }

  /** An earlier game's carry counts for nothing, so it cannot be out of date. */
  readonly isCurrent = ({ before, basis }: Carry): boolean =>
    before <= this.gameBegan || (before <= this.shown && basis === this.basisBefore(before));

  readonly memberOn = ({ member, carry }: Card): StoredMember => {
    return { ...member, carried: carry && carry.before > this.gameBegan ? carry.points : 0 };
  };
}

/** One member with their whole score, as `callRoll` would give them. */
export async function callMember(
  audience: Audience,
  entry: RoomEntry,
  room: RoomState,
  id: string,
): Promise<StoredMember | undefined> {
  const { gameBegan, isCurrent, memberOn } = new Scoring(room);
  const card = await audience.card(intakeOf({ entry, state: room }), id, gameBegan, isCurrent);
  return card && memberOn(card);
}

/** Reads the whole audience, but not its older answers, unless an undo or a ruling has changed what those are worth. */
export async function callRoll(audience: Audience, entry: RoomEntry, room: RoomState): Promise<Roll> {
  const scoring = new Scoring(room);
  const { shown, gameBegan, isCurrent, memberOn } = scoring;
  const intake = intakeOf({ entry, state: room });
  const cards = await audience.cards(intake, gameBegan, isCurrent);
  const oldAnswers = ({ member }: Card): StoredMember['answers'] => byStep(member.answers, (step) => step < shown);
  const file = (card: Card): Promise<void> => {
    const points = audienceScore(room, { ...memberOn(card), answers: oldAnswers(card) });
    return audience.file(intake, card, { before: shown, points, basis: scoring.basisBefore(shown) });
  };
  return {
    members: cards.map(memberOn).filter((member) => !isRemoved(room, member)),
    async fileOldAnswers() {
      const restored = cards.filter((card) => card.isRestored);
      const full = cards.filter((card) => !card.isRestored && Object.keys(oldAnswers(card)).length >= ANSWERS_A_PAGE);
      await pMap([...restored, ...full.slice(0, PAGES_A_PUSH)], file, { concurrency: FILINGS_AT_ONCE });
    },
  };
}
