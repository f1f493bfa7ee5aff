import type { Call } from '../../shared/api/transport.ts';
import { client } from '../api.ts';
import { ownerKey } from '../owner-key.ts';

export function sendAsTeacher(call: Call): Promise<Response> {
  return client.send({ ...call, token: ownerKey() });
}

export async function asTeacher<Reply>(call: Call): Promise<Reply> {
  return (await sendAsTeacher(call)).json();
}
