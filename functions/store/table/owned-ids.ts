import { hashSecret } from './secrets.ts';

// The id of a pack or a class starts with its teacher's. So the id alone finds the item, and each teacher's are listed
// without reading anybody else's. The owner's have no such start, like those that were stored before there were teachers.

/** The owner's id as a teacher. */
export const OWNER = 'owner';

const TEACHER_ID = /^t[\da-f]{12}(?=[-.]|$)/;

/** Whether text from a request could be an id. Anything else is not looked up, since a key's length is limited. */
export function isId(text: string): boolean {
  return /^[\w-]{1,100}$/.test(text);
}

export function newTeacherId(random: string): string {
  return `t${hashSecret(random).slice(0, 12)}`;
}

export function ownedId(teacher: string, random: string): string {
  return teacher === OWNER ? random : `${teacher}-${random}`;
}

/** Whose id or key this is, going by its start. */
export function teacherOf(id: string): string {
  return TEACHER_ID.exec(id)?.[0] ?? OWNER;
}
