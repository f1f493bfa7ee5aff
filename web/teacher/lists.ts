// What the server lists for the teacher who is signed in.

import type { ClassList, RoomList } from '../../shared/school/contract/replies.ts';
import { teacherKey } from '../teacher-key.ts';
import { asTeacher } from './requests.ts';

export type ListedClass = ClassList['classes'][number];
export type ListedRoom = RoomList['rooms'][number];
export type NamedClass = Pick<ListedClass, 'id' | 'name'>;

/** Puts "Year 9" before "Year 10". */
export const byName: Intl.Collator['compare'] = new Intl.Collator(undefined, { numeric: true }).compare;

/** By name. A visitor has none. */
export async function listClasses(): Promise<ListedClass[]> {
  if (!teacherKey()) return [];
  const { classes } = await asTeacher<ClassList>({ path: '/classes' });
  return classes.sort((one, other) => byName(one.name, other.name));
}

/** Newest first. A visitor has none. */
export async function listRooms(): Promise<ListedRoom[]> {
  if (!teacherKey()) return [];
  return (await asTeacher<RoomList>({ path: '/rooms' })).rooms;
}

/** No view or report names a room's class, so it is read from the teacher's list. */
export async function classOfRoom(code: string): Promise<NamedClass | undefined> {
  return (await listRooms()).find((room) => room.code === code)?.class;
}
