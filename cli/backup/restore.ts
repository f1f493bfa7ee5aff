import type { PackBackup, Restored, TreeBackup } from '../../shared/formats/backups/schema.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { causeOf, counted, type Owner, type Say } from '../remote.ts';
import { sha256 } from './manifest.ts';
import { placeMedia, relink } from './media.ts';
import { Archive } from './read-archive.ts';

export interface RestoreOptions {
  /** Add the backup's version beside one that the site keeps. */
  copies?: boolean;
}

interface Piece {
  kind: 'pack' | 'tree';
  id: string;
  title: string;
  titled(title: string): PackBackup | TreeBackup;
}

/** Leaves room in a title for saying that it is a copy. */
const TITLE_CHARACTERS = 90;

async function* pieces(archive: Archive, links: Map<string, string>): AsyncGenerator<Piece> {
  for (const id of archive.packIds) {
    const backup = await archive.pack(id);
    const pack = relink(backup.pack, links);
    yield { kind: 'pack', id, title: pack.title, titled: (title) => ({ ...backup, pack: { ...pack, title } }) };
  }
  for (const id of archive.treeIds) {
    const backup = await archive.tree(id);
    yield { kind: 'tree', id, title: backup.title, titled: (title) => ({ ...backup, title }) };
  }
}

/** Its id follows from its content, so that a second restore finds the first one's copy. */
function copyOf(piece: Piece): Piece {
  const id = sha256(JSON.stringify([piece.id, piece.titled(piece.title)])).slice(0, 16);
  return { ...piece, id, title: `${[...piece.title].slice(0, TITLE_CHARACTERS).join('')} (from backup)` };
}

async function put({ client, key }: Owner, { kind, id, title, titled }: Piece, say: Say): Promise<Restored> {
  const path = `/${kind}s/${id}/backup`;
  const restored = await client.json<Restored>({ method: 'PUT', path, token: key, json: titled(title) });
  const note = restored.kept ? ": it differs on the site, and the site's version stays" : '';
  say(`${restored.outcome.padEnd(10)}${kind} "${title}"${note}`);
  return restored;
}

/** Media goes first, so that no pack is ever there without its files. */
async function load(owner: Owner, archive: Archive, say: Say, { copies }: RestoreOptions): Promise<void> {
  const links = new Map<string, string>();
  let uploads = 0;
  for (const name of archive.mediaNames) {
    const { url, sent } = await placeMedia(owner, name, await archive.media(name));
    links.set(MEDIA_PATH + name, url);
    uploads += Number(sent);
  }
  say(`Uploaded ${counted(uploads, 'media file')}, and found ${links.size - uploads} already there.`);
  let leftOut = false;
  for await (const piece of pieces(archive, links)) {
    if (!(await put(owner, piece, say)).kept) continue;
    if (copies) await put(owner, copyOf(piece), say);
    else leftOut = true;
  }
  if (leftOut) say("To have the backup's versions as well, run it again with --copies.");
}

export async function restoreSite(owner: Owner, path: string, say: Say, options: RestoreOptions = {}): Promise<void> {
  const archive = await Archive.open(path);
  try {
    await load(owner, archive, say, options);
  } catch (error) {
    throw new Error(`The restore stopped, and is safe to run again. ${causeOf(error)}`);
  } finally {
    archive.close();
  }
}
