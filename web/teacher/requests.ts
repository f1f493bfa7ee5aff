import type { Client } from '../../shared/api/client.ts';
import type { Upload } from '../../shared/api/schemas/packs.ts';
import { type Call, persist } from '../../shared/api/transport.ts';
import words from '../../shared/messages/en/site/drafts.ts';
import type { SignedIn } from '../../shared/school/contract/replies.ts';
import { client, pageRefusal, problemOf } from '../api.ts';
import { keepTeacherKey, teacherKey } from '../teacher-key.ts';

/** The teacher whose key this is, or nothing if the site does not accept it. */
export async function holderOf(key: string, through: Client = client): Promise<SignedIn | undefined> {
  // Only printable ASCII is safe in a header. With other characters the request can fail as if the network were down.
  if (!/^[ -~]+$/.test(key)) return undefined;
  try {
    return await through.json<SignedIn>({ path: '/teachers/me', token: key });
  } catch (error) {
    if (problemOf(error).status === 401) return undefined;
    throw error;
  }
}

/** Who is signed in. A key that has stopped working is forgotten, which every page that needs one notices. */
export async function checkKey(through: Client = client): Promise<SignedIn | undefined> {
  const key = teacherKey();
  if (!key) return undefined;
  const teacher = await holderOf(key, through);
  if (!teacher && key === teacherKey()) keepTeacherKey(undefined);
  return teacher;
}

export async function sendAsTeacher(call: Call): Promise<Response> {
  try {
    return await client.send({ ...call, token: teacherKey() });
  } catch (error) {
    // A good key is refused in the same way by a room that is somebody else's, so this alone proves nothing.
    if (problemOf(error).status === 401) await checkKey().catch(() => {});
    throw error;
  }
}

export async function asTeacher<Reply>(call: Call): Promise<Reply> {
  return (await sendAsTeacher(call)).json();
}

/** Gives the address that the file is served from. */
export async function uploadFile(file: File): Promise<string> {
  const json = { type: file.type, size: file.size };
  const { url, upload } = await asTeacher<Upload>({ method: 'POST', path: '/media', json });
  const body = new FormData();
  for (const [name, value] of Object.entries(upload.fields)) body.append(name, value);
  body.append('file', file);
  const reply = await persist(() => fetch(upload.url, { method: 'POST', body }), { attempts: 3 }).catch(
    () => undefined,
  );
  if (reply?.ok) return url;
  throw pageRefusal(words.uploadFailed());
}
