import { Client, type GameChoice } from '../../shared/api/client.ts';
import type { GameFit, PackFit } from '../../shared/api/schemas/packs.ts';
import type { PackList } from '../../shared/api/schemas/replies.ts';
import type { Call } from '../../shared/api/transport.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import type { Imported, ImportOptions } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/drafts.ts';
import { answerOfSeveral } from '../../shared/questions/kinds/in-words.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { client, pageRefusal, problemOf } from '../api.ts';
import { hostPass } from '../room/connection/passes.ts';
import { keepTeacherKey, teacherKey, withTeacherKey } from '../teacher-key.ts';
import { tellOtherTabs } from './news.ts';

export type Listed = PackList['packs'][number];

interface Version {
  id: string;
  etag: string;
}

const PATIENCE_MS = 5000;
const briefClient = new Client({ url: '', attempts: 3 });

function send(call: Call): Promise<Response> {
  return withTeacherKey((token) => client.send({ ...call, token }));
}

export function packPath(id: string): string {
  return `/packs/${encodeURIComponent(id)}`;
}

/** Whether the pack is the signed-in teacher's, and not built in or shared by a colleague. */
export function isOwn({ builtIn, etag }: Listed): boolean {
  return !builtIn && etag !== undefined;
}

/** A key that is no longer valid gets a visitor's list, where the private packs would seem deleted. It is forgotten. */
export async function listPacks(through: Client = client): Promise<Listed[]> {
  const key = teacherKey();
  const { packs, teacher } = await through.packs(key);
  if (key && !teacher && key === teacherKey()) keepTeacherKey(undefined);
  return packs;
}

/** The list, or nothing if it does not come soon. Whoever waits for this is better told that than kept waiting. */
export function glanceAtLibrary(): Promise<Listed[] | undefined> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(undefined), PATIENCE_MS);
    listPacks(briefClient).then(resolve, () => resolve(undefined));
  });
}

export async function importFile(file: File, corrections: ImportOptions): Promise<Imported> {
  if (file.size > LIMITS.fileBytes) {
    const tooLarge = /\.docx$/i.test(file.name) ? words.wordTooLarge : words.fileTooLarge;
    throw pageRefusal(tooLarge({ megabytes: LIMITS.fileBytes / 2 ** 20 }));
  }
  // The file is read first, because sending a folder or a file that has moved fails as if the network were down.
  const bytes = await file.arrayBuffer().catch(() => {
    throw pageRefusal(words.fileUnreadable());
  });
  const query = new URLSearchParams({ name: file.name });
  for (const [name, value] of Object.entries(corrections)) if (value !== undefined) query.set(name, String(value));
  const reply = await send({ method: 'POST', path: `/packs/import?${query}`, file: new Uint8Array(bytes) });
  const imported: Imported = await reply.json();
  // A draft shows the answer that a stored pack would have.
  for (const one of imported.pack.questions) if (one.kind === 'several') one.answer = answerOfSeveral(one);
  return imported;
}

export async function fitOf(pack: Pack): Promise<PackFit> {
  return (await send({ method: 'POST', path: '/packs/fit', json: pack })).json();
}

/** For a new room, or for the next game of one that this device hosts. */
export async function gameFitOf(json: GameChoice, code?: string): Promise<GameFit> {
  if (!code) return (await send({ method: 'POST', path: '/packs/game-fit', json })).json();
  const call = { method: 'POST', path: `/rooms/${code}/game-fit`, token: hostPass(code)?.hostToken, json } as const;
  return withTeacherKey((key) => client.json({ ...call, headers: key ? { 'owner-key': key } : {} }));
}

export async function fetchPack(id: string): Promise<{ pack: Pack; etag: string }> {
  const reply = await send({ path: packPath(id) });
  return { pack: await reply.json(), etag: reply.headers.get('etag') ?? '' };
}

export async function savePack(pack: Pack, over: Version | undefined, saveKey: string | undefined): Promise<Version> {
  const headers = { ...(saveKey && { 'idempotency-key': saveKey }), ...(over && { 'if-match': over.etag }) };
  try {
    const reply = await send({
      method: over ? 'PUT' : 'POST',
      path: over ? packPath(over.id) : '/packs',
      headers,
      json: pack,
    });
    return { id: ((await reply.json()) as { id: string }).id, etag: reply.headers.get('etag') ?? '' };
  } catch (error) {
    // It has been deleted from the library, so there is nothing to write over.
    if (over && problemOf(error).status === 404) return savePack(pack, undefined, saveKey);
    throw error;
  }
}

export async function sharePack(id: string, shared: boolean): Promise<void> {
  await send({ method: 'PUT', path: `${packPath(id)}/sharing`, json: { shared } });
  tellOtherTabs('anything');
}

export async function deletePack(id: string): Promise<void> {
  await send({ method: 'DELETE', path: packPath(id) });
  tellOtherTabs('anything');
}
