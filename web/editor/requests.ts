import type { Upload } from '../../shared/api/schemas/packs.ts';
import { ApiError, persist } from '../../shared/api/transport.ts';
import type { ExportFormat } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/editor.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { client, problemOf, quietClient } from '../api.ts';
import { packPath } from '../library/requests.ts';
import { ownerKey, withOwnerKey } from '../owner-key.ts';
import { saveFile } from '../parts/controls/save-file.ts';

interface Version {
  id: string;
  etag: string;
}

/** It is not retried, because the next keystroke makes a new request. */
export function tryAnswer(question: Question, response: string): Promise<{ right: boolean; reason: string }> {
  const { text, answer, accept, decoys, choices, exact } = question;
  const wrong = decoys ?? choices?.filter((choice) => choice !== answer);
  const json = { text, answer, accept, decoys: wrong, exact, response };
  return quietClient.json({ method: 'POST', path: '/judge', json });
}

export async function downloadPack(pack: Pack, format: ExportFormat): Promise<void> {
  const path = `/packs/export?format=${format}`;
  const reply = await withOwnerKey((token) => client.send({ method: 'POST', path, token, json: pack }));
  saveFile(await reply.blob(), `${pack.title}.${format}`);
}

export async function savePack(pack: Pack, over?: Version): Promise<Version> {
  const call = { token: ownerKey(), json: pack };
  try {
    const reply = await (over
      ? client.send({ ...call, method: 'PUT', path: packPath(over.id), headers: { 'if-match': over.etag } })
      : client.send({ ...call, method: 'POST', path: '/packs' }));
    return { id: ((await reply.json()) as { id: string }).id, etag: reply.headers.get('etag') ?? '' };
  } catch (error) {
    // It has been deleted from the library, so there is nothing to write over.
    if (over && problemOf(error).status === 404) return savePack(pack);
    throw error;
  }
}

/** Gives the address that the file is served from. */
export async function uploadFile(file: File): Promise<string> {
  const json = { type: file.type, size: file.size };
  const { url, upload } = await client.json<Upload>({ method: 'POST', path: '/media', token: ownerKey(), json });
  const body = new FormData();
  for (const [name, value] of Object.entries(upload.fields)) body.append(name, value);
  body.append('file', file);
  const reply = await persist(() => fetch(upload.url, { method: 'POST', body }), { attempts: 3 }).catch(
    () => undefined,
  );
  if (reply?.ok) return url;
  throw new ApiError({ status: 0, code: 'internal', title: '', detail: words.uploadFailed() });
}
