import { answerKey } from '../room/play/questions.ts';
import type { Ruling as RulingRequest } from './contract/requests.ts';

/** An answer to a homework's question, with the judge's verdict. */
export interface Judged {
  place: number;
  /** Null if the pupil gave up. */
  response: string | null;
  right: boolean;
}

/** The teacher's verdict on a group of answers. */
export interface Ruling extends RulingRequest {
  /** The judge's verdict on the group. It is absent if nobody had given the answer yet. */
  judged?: boolean | undefined;
}

/** Answers are one group if they differ only in case and spaces, unless the judge tells them apart, as mW from MW. */
function isAbout(ruling: Omit<Ruling, 'right'>, { place, response, right }: Judged): boolean {
  if (ruling.question !== place || response === null || (ruling.judged ?? right) !== right) return false;
  return answerKey(ruling.response) === answerKey(response);
}

/** The teacher's verdict on this answer, if there is one. */
export function rulingOn(rulings: Ruling[], answer: Judged): boolean | undefined {
  return rulings.findLast((ruling) => isAbout(ruling, answer))?.right;
}

export function isRight(rulings: Ruling[], answer: Judged): boolean {
  return rulingOn(rulings, answer) ?? answer.right;
}

export function isSameGroup(one: Ruling, other: Ruling): boolean {
  return isAbout(one, { place: other.question, response: other.response, right: other.judged ?? one.judged ?? false });
}

/** `given` is the class's answers, which tell which group is meant. */
export function withRuling(rulings: Ruling[], asked: RulingRequest, given: Judged[]): Ruling[] {
  const alike = given.filter((answer) => isAbout(asked, answer));
  const meant = alike.find(({ response }) => response === asked.response) ?? alike[0];
  const ruling = { ...asked, judged: meant?.right };
  return [...rulings.filter((other) => !isSameGroup(other, ruling)), ruling];
}
