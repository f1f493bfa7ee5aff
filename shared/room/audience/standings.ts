import { at, groupBy } from '../../core/lists.ts';
import { isObscene } from '../../core/obscene.ts';
import { answerKey } from '../play/questions.ts';
import type { RoomState } from '../state/state.ts';
import { audienceScore, isRemoved, isRight, type Member, recordOf } from './members.ts';
import type { AudienceSummary } from './schema.ts';

const LEADERS = 10;
const RESPONSES = 8;

/** What is worked out from the whole audience. It holds nothing of the open question. */
export interface Standings extends Omit<AudienceSummary, 'size'> {
  /** Each score that somebody has, highest first, with how many have it or more. */
  ladder: { score: number; reached: number }[];
}

export function rankOf(ladder: Standings['ladder'], score: number): number {
  return 1 + (ladder.findLast((rung) => rung.score > score)?.reached ?? 0);
}

/** Changes whenever the same answers would give other standings. */
export function scoringKey(room: RoomState): string {
  const { worth, rulings, last } = room;
  return JSON.stringify([worth, rulings.filter(({ question }) => question in worth), recordOf(room).changes, last?.id]);
}

function howAnswered(room: RoomState, question: string, members: Member[]): Standings['last'] {
  const given = members.flatMap(({ answers }) => answers[question] ?? []);
  const groups = [...groupBy(given, ({ response }) => answerKey(response)).values()];
  const responses = [];
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    if (responses.length === RESPONSES) break;
    const first = at(group, 0);
    if (isObscene(first.response)) continue;
    responses.push({ response: first.response, count: group.length, right: isRight(room, question, first) });
  }
  const right = given.filter((answer) => isRight(room, question, answer)).length;
  return { question, answered: given.length, right, responses };
}

export function standingsOf(room: RoomState, everyone: Member[]): Standings {
  const members = everyone.filter((member) => !isRemoved(room, member));
  const scored = members
    .map((member) => ({ id: member.id, name: member.name, score: audienceScore(room, member) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || (a.name < b.name ? -1 : 1));
  const ladder = scored.flatMap(({ score }, index) =>
    scored[index + 1]?.score === score ? [] : { score, reached: index + 1 },
  );
  return {
    ladder,
    leaders: scored.slice(0, LEADERS).map((leader) => ({ ...leader, rank: rankOf(ladder, leader.score) })),
    last: room.last && room.last.id in room.worth ? howAnswered(room, room.last.id, members) : null,
  };
}
