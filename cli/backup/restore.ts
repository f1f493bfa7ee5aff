import { parseArgs } from 'node:util';
import { OWNER, ownedId, teacherOf } from '../../functions/store/table/owned-ids.ts';
import type { MatrixBackup } from '../../shared/formats/backups/matrix.ts';
import type { PackBackup, Restored, TreeBackup } from '../../shared/formats/backups/schema.ts';
import type { SchoolRestored } from '../../shared/formats/backups/school.ts';
import backupWords from '../../shared/messages/en/terminal/backup.ts';
import words from '../../shared/messages/en/terminal/restore.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { causeOf, type Owner, originOf, ownerKeyIn, print, type Say, signIn } from '../remote.ts';
import { Archive, sha256 } from './archive.ts';
import { classRelinker, type Relink, relinked } from './links.ts';
import { placeMedia } from './media.ts';
import { listOn, teachersOn } from './site-lists.ts';

export interface RestoreOptions {
  /** Add the backup's version beside one that the site keeps. */
  copies?: boolean;
}

interface Piece {
  kind: keyof typeof SHELVES;
  id: string;
  title: string;
  titled(title: string): PackBackup | TreeBackup | MatrixBackup;
}

const SHELVES = { pack: 'packs', tree: 'trees', matrix: 'matrices' };
const FLAGS = { copies: { type: 'boolean', default: false } } as const;
/** Leaves room in a title for saying that it is a copy. */
const TITLE_CHARACTERS = 90;
const OUTCOME_WIDTH = 10;

async function* pieces(archive: Archive, relink: Relink): AsyncGenerator<Piece> {
  for (const id of archive.packIds) {
    const backup = await archive.pack(id);
    const pack = { ...backup.pack, questions: relinked(backup.pack.questions, relink) };
    yield { kind: 'pack', id, title: pack.title, titled: (title) => ({ ...backup, pack: { ...pack, title } }) };
  }
  for (const id of archive.treeIds) {
    const backup = await archive.tree(id);
    yield { kind: 'tree', id, title: backup.title, titled: (title) => ({ ...backup, title }) };
  }
  for (const id of archive.matrixIds) {
    const backup = await archive.matrix(id);
    yield { kind: 'matrix', id, title: backup.title, titled: (title) => ({ ...backup, title }) };
  }
}

/** The copy's id is a hash of its content, so that a second restore finds that copy and does not add another. */
function copyOf(piece: Piece): Piece {
  const hash = sha256(JSON.stringify([piece.id, piece.titled(piece.title)])).slice(0, 16);
  const id = ownedId(teacherOf(piece.id), hash);
  return { ...piece, id, title: words.copyTitle({ title: [...piece.title].slice(0, TITLE_CHARACTERS).join('') }) };
}

function send<Reply>({ client, key }: Owner, shelf: string, id: string, json: unknown): Promise<Reply> {
  return client.json<Reply>({ method: 'PUT', path: `/${shelf}/${id}/backup`, token: key, json });
}

function tell(say: Say, { outcome, notes }: SchoolRestored, subject: string): void {
  say(words.outcome({ outcome }).padEnd(OUTCOME_WIDTH) + subject);
  for (const note of new Set(notes)) say(' '.repeat(OUTCOME_WIDTH + 2) + note);
}

async function put(owner: Owner, { kind, id, title, titled }: Piece, say: Say): Promise<Restored> {
  const restored = await send<Restored>(owner, SHELVES[kind], id, titled(title));
  tell(say, { ...restored, notes: [] }, (restored.kept ? words.keptPiece : words.piece)({ kind, title }));
  return restored;
}

/** Gives the ids of the teachers for whom the site has no room. */
async function putTeachers(owner: Owner, archive: Archive, say: Say): Promise<Set<string>> {
  const skipped = new Set<string>();
  for (const id of archive.teacherIds) {
    const teacher = await archive.teacher(id);
    const { outcome, notes } = await send<SchoolRestored>(owner, 'teachers', id, teacher);
    if (outcome === 'skipped') {
      skipped.add(id);
      notes.push(words.belongingsSkipped());
    }
    tell(say, { outcome, notes }, words.teacher({ name: teacher.name }));
  }
  return skipped;
}

async function putMedia(
  owner: Owner,
  archive: Archive,
  keeperOf: (name: string) => string | undefined,
  say: Say,
): Promise<Relink> {
  const links = new Map<string, string>();
  let uploads = 0;
  for (const name of archive.mediaNames) {
    const { url, sent } = await placeMedia(owner, name, await archive.media(name), keeperOf(name));
    links.set(MEDIA_PATH + name, url);
    uploads += Number(sent);
  }
  say(words.uploaded({ sent: uploads, found: links.size - uploads }));
  return (link) => links.get(link) ?? link;
}

async function putClass(owner: Owner, archive: Archive, id: string, relink: Relink, say: Say): Promise<void> {
  const withLinks = classRelinker(relink);
  const whole: SchoolRestored = { outcome: 'unchanged', notes: [] };
  let name = '';
  try {
    for await (const part of archive.classParts(id)) {
      name = part.list?.name ?? name;
      const { outcome, notes } = await send<SchoolRestored>(owner, 'classes', id, withLinks(part));
      if (whole.outcome === 'unchanged') whole.outcome = outcome;
      whole.notes.push(...notes);
      if (outcome === 'skipped') break;
    }
  } catch (error) {
    whole.notes.push(words.unfinished());
    throw error;
  } finally {
    // A second run could not say what this one has brought back.
    tell(say, whole, words.schoolClass({ name }));
  }
}

/** Teachers go first, since the rest is theirs. Media is next, so that no question is ever there without its file. */
async function load(owner: Owner, archive: Archive, say: Say, { copies }: RestoreOptions): Promise<void> {
  const takesTeachers = (await teachersOn(owner)) !== undefined;
  if (!takesTeachers && archive.teacherIds.length + archive.classIds.length > 0) throw new Error(words.siteTooOld());
  if (archive.matrixIds.length > 0 && !(await listOn(owner, '/matrices'))) throw new Error(words.noMatricesThere());
  const skipped = await putTeachers(owner, archive, say);
  function keeperOf(name: string): string | undefined {
    if (!takesTeachers) return undefined;
    const teacher = archive.uploader(name);
    return skipped.has(teacher) ? OWNER : teacher;
  }
  const relink = await putMedia(owner, archive, keeperOf, say);
  let leftOut = false;
  for await (const piece of pieces(archive, relink)) {
    if (skipped.has(teacherOf(piece.id)) || !(await put(owner, piece, say)).kept) continue;
    if (copies) await put(owner, copyOf(piece), say);
    else leftOut = true;
  }
  if (leftOut) say(words.offerCopies());
  for (const id of archive.classIds) {
    if (!skipped.has(teacherOf(id))) await putClass(owner, archive, id, relink, say);
  }
}

export async function restoreSite(owner: Owner, path: string, say: Say, options: RestoreOptions = {}): Promise<void> {
  const archive = await Archive.open(path);
  try {
    await load(owner, archive, say, options);
    if (archive.classIds.length > 0) say(backupWords.holdsPupils({ file: path }));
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
