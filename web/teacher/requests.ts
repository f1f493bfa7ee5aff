import type { Call } from '../../shared/api/transport.ts';
import { client } from '../api.ts';
import { teacherKey } from '../teacher-key.ts';

export function sendAsTeacher(call: Call): Promise<Response> {
  return client.send({ ...call, token: teacherKey() });
}

export async function asTeacher<Reply>(call: Call): Promise<Reply> {
  return (await sendAsTeacher(call)).json();
}
