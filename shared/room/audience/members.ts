import { rulingOn } from '../play/questions.ts';
import type { AudienceRecord, RoomState } from '../state/state.ts';

export interface AudienceAnswer {
  response: string;
  /** The judge's verdict, which a ruling of the host's may since have reversed. */
  right: boolean;
}

/** Someone who plays along. Members are kept apart from the room, so that no answer of theirs touches it. */
export interface Member {
  id: string;
  name: string;
  /** The pupil whose pass they joined by. */
  pupil?: string | undefined;
  /** By question id, over all of the room's games. */
  answers: Record<string, AudienceAnswer>;
  /** The points for any answers that are left out of `answers`. */
  carried?: number;
  /** The room's step when they joined. One whom an earlier release stored has none. */
  since?: number | undefined;
  /** The room's step when the host removed them. */
  until?: number | undefined;
}

/** All that a room knows of its audience. Its `removed` names only those whom an earlier release removed. */
export type AudienceState = Pick<RoomState, 'audience' | 'removed'>;

export function recordOf({ audience }: AudienceState): AudienceRecord {
  return audience ?? { clearings: 0, removed: 0, changes: 0 };
}

export function isRemoved({ removed }: AudienceState, { id, until }: Member): boolean {
  return until !== undefined || id in removed;
}

/** The step at which a question opened, which puts all of a room's questions in order. */
export function stepOf(question: string): number {
  return Number(question.slice(1));
}

/** The part of a record by question id whose steps pass the test. */
export function byStep<Value>(record: Record<string, Value>, test: (step: number) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([question]) => test(stepOf(question))));
}

export function isRight(room: RoomState, question: string, { response, right }: AudienceAnswer): boolean {
  return rulingOn(room, question, response) ?? right;
}

/** Only this game's closed questions count, or a change of score would give the open question's verdict away. */
export function audienceScore(room: RoomState, { answers, carried = 0 }: Member): number {
  let score = carried;
  for (const [question, answer] of Object.entries(answers)) {
    if (isRight(room, question, answer)) score += room.worth[question] ?? 0;
  }
  return score;
}
