import type { PlayAlong } from '../../shared/api/schemas/requests.ts';
import { at } from '../../shared/core/lists.ts';
import { refuse } from '../../shared/core/problem.ts';
import { judgeResponse } from '../../shared/games/quiz/answer.ts';
import type { AudienceAnswer } from '../../shared/room/audience/members.ts';
import { takesAudience } from '../../shared/room/audience/view.ts';
import { requireRunning } from '../../shared/room/play/prompt.ts';
import { gameTimeOf } from '../../shared/room/state/clocks.ts';
import type { AskedQuestion } from '../../shared/room/state/state.ts';
import { filedIn } from '../play/outside.ts';
import type { Room } from '../play/room.ts';
import type { Store } from '../store/store.ts';

async function closedQuestion(store: Store, { entry, state }: Room, id: string): Promise<AskedQuestion | undefined> {
  if (state.last?.id === id) return state.last;
  if (!Object.hasOwn(state.ledger, id)) return undefined;
  return (await filedIn(store, entry, state.ledger[id] as number)).find((question) => question.id === id);
}

/** The question, if it was open when the answer arrived. Its reveal may have been stored since. */
export async function requireOpen(store: Store, room: Room, id: string, arrivedAt: number): Promise<AskedQuestion> {
  const { state } = room;
  const arrived = gameTimeOf(state, arrivedAt);
  const closed = takesAudience(state) ? await closedQuestion(store, room, id) : undefined;
  if (closed && arrived < (closed.closedAt ?? -Infinity)) return closed;
  requireRunning(state, arrived);
  if (!takesAudience(state)) refuse('wrong_phase', 'The audience does not play along in this game.');
  return state.question?.id === id
    ? state.question
    : refuse('wrong_phase', 'That question is closed. Wait for the next.');
}

export function judged({ bank }: Room, question: AskedQuestion, body: PlayAlong): AudienceAnswer {
  const { response, verdict } = judgeResponse(at(bank.pack.questions, question.source), question, body);
  return { response: response ?? '', right: verdict === 'right' };
}
