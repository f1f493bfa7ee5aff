import type { AssignmentList } from '../../../shared/school/contract/replies.ts';
import { classPage, inClass } from '../../classes/requests.ts';

type Assignment = AssignmentList['assignments'][number];

/** Homework that is not yet due, with the address of its column. */
export interface Current extends Assignment {
  page: string;
}

/** Soonest first. Those with no due date come last, newest first. */
export function notYetDue(assignments: Assignment[], now: number): Assignment[] {
  const dueAt = ({ due }: Assignment): number => due ?? Number.MAX_SAFE_INTEGER;
  return assignments.filter((one) => dueAt(one) > now).sort((a, b) => dueAt(a) - dueAt(b) || b.at - a.at);
}

export async function currentHomework(classId: string): Promise<Current[]> {
  const { assignments } = await inClass<AssignmentList>(classId, '/assignments');
  return notYetDue(assignments, Date.now()).map((one) => ({ ...one, page: classPage(classId, 'columns', one.id) }));
}
