import { sum } from '../core/lists.ts';
import { audienceScore, isRemoved, isRight, type Member, stepOf } from '../room/audience/members.ts';
import { playedFor, rulingOn } from '../room/play/questions.ts';
import { idsOf } from '../room/state/roster.ts';
import { isAloud } from '../room/state/rules.ts';
import type { AskedQuestion, Result, RoomState, Seat } from '../room/state/state.ts';
import type { Answer, Person } from './schema.ts';

function answerOf(question: string, { response, verdict, near, ruled }: Result): Answer {
  const silence = verdict === 'pass' || verdict === 'timeout' ? verdict : undefined;
  return { question, response, right: verdict === 'right', silence, near, ruled };
}

/**
 * Answers that are given aloud are marked by contestant, so a team's mark is each member's. Hosts mostly mark only
 * those who were right, so for somebody who was there no mark counts as a miss.
 */
function marksOf(room: RoomState, closed: AskedQuestion[], seat: Seat, playsFor: string): Answer[] {
  const seats = idsOf(seat);
  return closed.flatMap(({ id: question, results, heard = {} }): Answer | [] => {
    const then = playedFor({ heard }, seat);
    const joinedItSince = !then && Object.values(heard).includes(playsFor);
    if (joinedItSince) return [];
    const contestant = then ?? playsFor;
    const team = room.teams.find(({ id }) => id === contestant)?.id;
    const result = results.findLast((one) => [contestant, ...seats].includes(one.contestant));
    if (result) return { ...answerOf(question, result), team };
    return then ? { question, response: null, right: false, silence: 'unmarked', team } : [];
  });
}

function player(room: RoomState, closed: AskedQuestion[], seat: Seat): Person {
  const { id, name, team, bot, pupil } = seat;
  const ids = idsOf(seat);
  const removed = !room.seats.includes(seat) || undefined;
  const own = closed.flatMap((question) => {
    const result = question.results.findLast((one) => ids.includes(one.seat));
    return result ? { question: question.id, result } : [];
  });
  // Earlier releases kept no team for a removed player, so it has to be found from their results.
  const contestant = team ?? (room.teams.length > 0 ? own.at(-1)?.result.contestant : undefined) ?? id;
  return {
    id,
    name,
    role: 'player',
    score: sum(room.scores[contestant] ?? []),
    team: room.teams.find((one) => one.id === contestant)?.name,
    bot: bot && true,
    pupil,
    removed,
    answers: isAloud(room)
      ? marksOf(room, closed, seat, contestant)
      : own.map(({ question, result }) => answerOf(question, result)),
  };
}

/**
 * Tells whether the member was there when a question opened. Where their joining or their removal has no step, their
 * first or their last answer stands in for it.
 */
export function presenceOf(room: RoomState, { id, since, until, answers }: Member): (question: string) => boolean {
  const answered = Object.keys(answers).map(stepOf);
  const from = since ?? Math.min(...answered);
  const to = until ?? (id in room.removed ? Math.max(...answered) : Infinity);
  // A question has no worth in a game that takes no audience.
  return (question) => question in room.worth && stepOf(question) >= from && stepOf(question) < to;
}

function audienceMember(room: RoomState, closed: AskedQuestion[], member: Member): Person {
  const { id, name, pupil } = member;
  const wasThere = presenceOf(room, member);
  const answers = closed.flatMap(({ id: question }): Answer | [] => {
    const answer = member.answers[question];
    if (answer) {
      const ruled = rulingOn(room, question, answer.response) !== undefined || undefined;
      return { question, response: answer.response, right: isRight(room, question, answer), ruled };
    }
    return wasThere(question) ? { question, response: null, right: false, silence: 'timeout' } : [];
  });
  const removed = isRemoved(room, member) || undefined;
  return { id, name, role: 'audience', score: audienceScore(room, member), pupil, removed, answers };
}

export function peopleOf(room: RoomState, closed: AskedQuestion[], audience: Member[]): Person[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const byName = (a: Person, b: Person): number => compare(a.name, b.name) || compare(a.id, b.id);
  const gone = room.removedSeats.map(({ seat }) => seat);
  return [
    ...[...room.seats, ...gone].map((seat) => player(room, closed, seat)).sort(byName),
    ...audience.map((member) => audienceMember(room, closed, member)).sort(byName),
  ];
}
