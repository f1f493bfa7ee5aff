import type { PackFit } from '../../shared/api/schemas/packs.ts';
import type { PackList } from '../../shared/api/schemas/replies.ts';
import type { Call } from '../../shared/api/transport.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import type { Imported, ImportOptions } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { client, pageRefusal } from '../api.ts';
import { withOwnerKey } from '../owner-key.ts';

export type Listed = PackList['packs'][number];

function send(call: Call): Promise<Response> {
  return withOwnerKey((token) => client.send({ ...call, token }));
}

export function packPath(id: string): string {
  return `/packs/${encodeURIComponent(id)}`;
}

export async function listPacks(): Promise<Listed[]> {
  return (await withOwnerKey((key) => client.packs(key))).packs;
}

export async function importFile(file: File, corrections: ImportOptions): Promise<Imported> {
  if (file.size > LIMITS.fileBytes) {
    throw pageRefusal(words.fileTooLarge({ megabytes: LIMITS.fileBytes / 2 ** 20 }));
  }
  // The file is read first, because sending a folder or a file that has moved fails as if the network were down.
  const bytes = await file.arrayBuffer().catch(() => {
    throw pageRefusal(words.fileUnreadable());
  });
  const query = new URLSearchParams({ name: file.name });
  for (const [name, value] of Object.entries(corrections)) if (value !== undefined) query.set(name, String(value));
  return (await send({ method: 'POST', path: `/packs/import?${query}`, file: new Uint8Array(bytes) })).json();
}

export async function fitOf(pack: Pack): Promise<PackFit> {
  return (await send({ method: 'POST', path: '/packs/fit', json: pack })).json();
}

export async function fetchPack(id: string): Promise<{ pack: Pack; etag: string }> {
  const reply = await send({ path: packPath(id) });
  return { pack: await reply.json(), etag: reply.headers.get('etag') ?? '' };
}

export function sharePack(id: string, shared: boolean): Promise<Response> {
  return send({ method: 'PUT', path: `${packPath(id)}/sharing`, json: { shared } });
}

export function deletePack(id: string): Promise<Response> {
  return send({ method: 'DELETE', path: packPath(id) });
}
