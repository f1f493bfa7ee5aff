import { parseArgs } from 'node:util';
import { OWNER } from '../../functions/store/table/owned-ids.ts';
import type { TreeList } from '../../shared/api/schemas/trees.ts';
import type { MatrixBackup } from '../../shared/formats/backups/matrix.ts';
import type { PackBackup, TreeBackup } from '../../shared/formats/backups/schema.ts';
import type { Belongings, ClassPage, ClassPart, TeacherBackup } from '../../shared/formats/backups/school.ts';
import words from '../../shared/messages/en/terminal/backup.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { causeOf, type Owner, originOf, ownerKeyIn, print, type Say, signIn } from '../remote.ts';
import { Archive, type ArchiveFile, writeArchive } from './archive.ts';
import { classRelinker, type Relink, relinked, uploadName } from './links.ts';
import { download } from './media.ts';
import { teachersOn } from './site-lists.ts';

/** The uploads that are linked to, each with the title of a pack or the name of a class that uses it. */
type Uploads = Map<string, string>;

function jsonFile(
  name: string,
  value: PackBackup | TreeBackup | MatrixBackup | TeacherBackup | ClassPart,
): ArchiveFile {
  return [`${name}.json`, Buffer.from(JSON.stringify(value))];
}

function fetchBackup<Backup>(
  { client, key }: Owner,
  shelf: string,
  id: string,
  title: string,
  from?: string,
): Promise<Backup> {
  const path = `/${shelf}/${encodeURIComponent(id)}/backup${from ? `?from=${encodeURIComponent(from)}` : ''}`;
  return client.json<Backup>({ path, token: key }).catch((error) => {
    throw new Error(words.unreadable({ title, cause: causeOf(error) }));
  });
}

/** The owner's first, and then each invited teacher's. */
async function* everyonesBelongings(owner: Owner): AsyncGenerator<Belongings & { id: string }> {
  const teachers = await teachersOn(owner);
  if (!teachers) {
    const { packs } = await owner.client.packs(owner.key);
    yield { id: OWNER, packs: packs.filter(({ builtIn }) => !builtIn), classes: [] };
    return;
  }
  for (const { id, name } of [{ id: OWNER, name: OWNER }, ...teachers]) {
    yield { ...(await fetchBackup<Belongings>(owner, 'teachers', id, name)), id };
  }
}

/** Makes each link to one of the site's uploads work at any address, and notes that the upload is wanted. */
function collecting(uploads: Uploads, { client }: Owner, title: string): Relink {
  return (link) => {
    const name = uploadName(link, client.origin);
    if (name) uploads.set(name, title);
    return name ? MEDIA_PATH + name : link;
  };
}

async function* classFiles(owner: Owner, id: string, name: string, uploads: Uploads): AsyncGenerator<ArchiveFile> {
  const withLinks = classRelinker(collecting(uploads, owner, name));
  let from: string | undefined;
  for (let number = 1; number === 1 || from; number++) {
    const { part, next } = await fetchBackup<ClassPage>(owner, 'classes', id, name, from);
    yield jsonFile(`classes/${id}/${number}`, withLinks(part));
    from = next;
  }
}

async function* contents(owner: Owner, say: Say): AsyncGenerator<ArchiveFile> {
  const { client } = owner;
  const uploads: Uploads = new Map();
  for await (const { id: teacherId, teacher, packs, matrices = [], classes } of everyonesBelongings(owner)) {
    if (teacher) yield jsonFile(`teachers/${teacherId}`, teacher);
    for (const { id, title } of packs) {
      const { pack, ...settings } = await fetchBackup<PackBackup>(owner, 'packs', id, title);
      const questions = relinked(pack.questions, collecting(uploads, owner, title));
      yield jsonFile(`packs/${id}`, { ...settings, pack: { ...pack, questions } });
    }
    for (const { id, title } of matrices) {
      yield jsonFile(`matrices/${id}`, await fetchBackup<MatrixBackup>(owner, 'matrices', id, title));
    }
    for (const { id, name } of classes) yield* classFiles(owner, id, name, uploads);
  }
  for (const { id, title } of (await client.json<TreeList>({ path: '/trees' })).trees) {
    yield jsonFile(`trees/${id}`, await fetchBackup<TreeBackup>(owner, 'trees', id, title));
  }
  for (const [name, title] of uploads) {
    const content = await download(client.origin, name);
    if (content) yield [`media/${name}`, content];
    else say(words.missingMedia({ title, path: MEDIA_PATH + name }));
  }
}

/** Reads the file back as a restore would, so that a useless backup is found out now and not when it is needed. */
async function readBack(path: string): Promise<Archive> {
  const archive = await Archive.open(path);
  archive.close();
  return archive;
}

export async function saveSite(owner: Owner, file: string, say: Say): Promise<void> {
  const { packIds, treeIds, matrixIds, mediaNames, teacherIds, classIds } = await writeArchive(
    file,
    contents(owner, say),
    readBack,
  );
  say(words.saved({ packs: packIds.length, trees: treeIds.length, media: mediaNames.length, file }));
  if (matrixIds.length > 0) say(words.savedMatrices({ count: matrixIds.length }));
  const school = { teachers: teacherIds.length, classes: classIds.length };
  if (school.teachers + school.classes > 0) say(words.savedSchool(school));
  if (school.classes > 0) say(words.holdsPupils({ file }));
}

export async function run(args: string[]): Promise<void> {
  const dated = `primetime-${new Date().toISOString().slice(0, 10)}.zip`;
  const [url, file = dated, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!url || !file || extra.length > 0) throw new Error(words.usage());
  await saveSite(await signIn(originOf(url), ownerKeyIn(process.env)), file, print);
}
