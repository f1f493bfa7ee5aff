import type { PlayAlong } from '../../shared/api/schemas/requests.ts';
import { Refusal, refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/audience.ts';
import type { AudienceAnswer } from '../../shared/room/audience/members.ts';
import { takesAudience } from '../../shared/room/audience/view.ts';
import { markReply } from '../../shared/room/play/marking.ts';
import { requireRunning } from '../../shared/room/play/prompt.ts';
import { gameTimeOf } from '../../shared/room/state/clocks.ts';
import { rulesOf } from '../../shared/room/state/rules.ts';
import type { AskedQuestion } from '../../shared/room/state/state.ts';
import { filedIn } from '../play/outside.ts';
import { type Room, refuseToken } from '../play/room.ts';
import type { Claim } from '../store/rooms/audience.ts';
import { intakeOf } from '../store/rooms/intake.ts';
import type { Store } from '../store/store.ts';
import { digest, randomId } from '../store/table/secrets.ts';

/** A member's answer, as it arrived. */
export interface Sent {
  member: Claim;
  body: PlayAlong;
  /** The hash of the request's key, a dot, and the hash of its body. */
  by: string;
  arrivedAt: number;
}

/** Identifies the request that gave an answer, so that a repeat of it can be told from a second answer. */
export function answerId(key: string | undefined, { question, text, choice, choices }: PlayAlong): string {
  return key ? `${digest(key, 6)}.${digest(JSON.stringify([question, text, choices ?? choice]), 6)}` : randomId();
}

async function closedQuestion(store: Store, { entry, state }: Room, id: string): Promise<AskedQuestion | undefined> {
  if (state.last?.id === id) return state.last;
  if (!Object.hasOwn(state.ledger, id)) return undefined;
  return (await filedIn(store, entry, state.ledger[id] as number)).find((question) => question.id === id);
}

/** The question, if it was open when the answer arrived. Its reveal may have been stored since. */
async function requireOpen(store: Store, room: Room, id: string, arrivedAt: number): Promise<AskedQuestion> {
  const { state } = room;
  const arrived = gameTimeOf(state, arrivedAt);
  const closed = takesAudience(state) ? await closedQuestion(store, room, id) : undefined;
  if (closed && arrived < (closed.closedAt ?? -Infinity)) return closed;
  requireRunning(state, arrived);
  if (!takesAudience(state)) refuse('wrong_phase', words.notPlaying());
  return state.question?.id === id ? state.question : refuse('wrong_phase', words.closed());
}

function judged({ bank, state }: Room, question: AskedQuestion, body: PlayAlong): AudienceAnswer {
  const { response, verdict } = markReply({ bank, rules: rulesOf(state.setup) }, question, body);
  return { response, right: verdict === 'right' };
}

/** Stores the answer, in one write. Gives the refusal, if it was not taken. */
async function tryAnswer(
  store: Store,
  room: Room,
  { member, body, by, arrivedAt }: Sent,
): Promise<Refusal | undefined> {
  try {
    const answer = judged(room, await requireOpen(store, room, body.question, arrivedAt), body);
    return (await store.audience.answer(intakeOf(room), member, body.question, { ...answer, by }))
      ? undefined
      : answered();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function answered(): Refusal {
  return new Refusal('already_done', words.alreadyAnswered());
}

/** An answer that was not taken is no fault if it is a repeat of the request that gave the member's stored answer. */
async function refuseUnlessRepeated(
  store: Store,
  room: Room,
  { member, body, by }: Sent,
  refusal: Refusal,
): Promise<void> {
  const stored = await store.audience.find(intakeOf(room), member.id);
  if (stored?.tokenHash !== member.tokenHash) refuseToken();
  const earlier = stored.answers[body.question]?.by;
  if (earlier === by) return;
  if (earlier?.split('.')[0] === by.split('.')[0]) {
    refuse('conflict', words.keyReused());
  }
  throw earlier !== undefined && refusal.code === 'invalid_move' ? answered() : refusal;
}

/** Keeps a member's first answer to a question that was open when it arrived, and refuses any other. */
export async function takeAnswer(store: Store, room: Room, sent: Sent): Promise<void> {
  const refusal = await tryAnswer(store, room, sent);
  if (refusal) await refuseUnlessRepeated(store, room, sent, refusal);
}
