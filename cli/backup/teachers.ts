import { ApiError } from '../../shared/api/transport.ts';
import type { TeacherList } from '../../shared/school/contract/replies.ts';
import type { Owner } from '../remote.ts';

/** Undefined if the site runs a release from before there were teachers and classes. */
export async function teachersOn({ client, key }: Owner): Promise<TeacherList['teachers'] | undefined> {
  try {
    return (await client.json<TeacherList>({ path: '/teachers', token: key })).teachers;
  } catch (error) {
    if (error instanceof ApiError && error.problem.code === 'not_found') return undefined;
    throw error;
  }
}
