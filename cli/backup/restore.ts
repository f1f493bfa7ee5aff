import { parseArgs } from 'node:util';
import type { PackBackup, Restored, TreeBackup } from '../../shared/formats/backups/schema.ts';
import words from '../../shared/messages/en/terminal/restore.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { causeOf, type Owner, originOf, ownerKeyIn, print, type Say, signIn } from '../remote.ts';
import { Archive, sha256 } from './archive.ts';
import { placeMedia, relink } from './media.ts';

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

const FLAGS = { copies: { type: 'boolean', default: false } } as const;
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

/** The copy's id is a hash of its content, so that a second restore finds that copy and does not add another. */
function copyOf(piece: Piece): Piece {
  const id = sha256(JSON.stringify([piece.id, piece.titled(piece.title)])).slice(0, 16);
  return { ...piece, id, title: words.copyTitle({ title: [...piece.title].slice(0, TITLE_CHARACTERS).join('') }) };
}

async function put({ client, key }: Owner, { kind, id, title, titled }: Piece, say: Say): Promise<Restored> {
  const path = `/${kind}s/${id}/backup`;
  const restored = await client.json<Restored>({ method: 'PUT', path, token: key, json: titled(title) });
  const piece = (restored.kept ? words.keptPiece : words.piece)({ kind, title });
  say(words.outcome({ outcome: restored.outcome }).padEnd(10) + piece);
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
  say(words.uploaded({ sent: uploads, found: links.size - uploads }));
  let leftOut = false;
  for await (const piece of pieces(archive, links)) {
    if (!(await put(owner, piece, say)).kept) continue;
    if (copies) await put(owner, copyOf(piece), say);
    else leftOut = true;
  }
  if (leftOut) say(words.offerCopies());
}

export async function restoreSite(owner: Owner, path: string, say: Say, options: RestoreOptions = {}): Promise<void> {
  const archive = await Archive.open(path);
  try {
    await load(owner, archive, say, options);
  } catch (error) {
    throw new Error(words.stopped({ cause: causeOf(error) }));
  } finally {
    archive.close();
  }
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [url, file, ...extra] = positionals;
  if (!url || !file || extra.length > 0) throw new Error(words.usage());
  await restoreSite(await signIn(originOf(url), ownerKeyIn(process.env)), file, print, values);
}
