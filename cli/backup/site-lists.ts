import { ApiError } from '../../shared/api/transport.ts';
import type { TeacherList } from '../../shared/school/contract/replies.ts';
import type { Owner } from '../remote.ts';

/** Undefined if the site runs a release from before there was such a list. */
export async function listOn<List>({ client, key }: Owner, path: string): Promise<List | undefined> {
  try {
    return await client.json<List>({ path, token: key });
  } catch (error) {
    if (error instanceof ApiError && error.problem.code === 'not_found') return undefined;
    throw error;
  }
}

export async function teachersOn(owner: Owner): Promise<TeacherList['teachers'] | undefined> {
  return (await listOn<TeacherList>(owner, '/teachers'))?.teachers;
}
