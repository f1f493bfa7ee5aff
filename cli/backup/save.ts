import { parseArgs } from 'node:util';
import type { TreeList } from '../../shared/api/schemas/trees.ts';
import type { PackBackup, TreeBackup } from '../../shared/formats/backups/schema.ts';
import words from '../../shared/messages/en/terminal/backup.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { causeOf, type Owner, originOf, ownerKeyIn, print, type Say, signIn } from '../remote.ts';
import { Archive, type ArchiveFile, writeArchive } from './archive.ts';
import { download, relink, uploadName } from './media.ts';

function jsonFile(name: string, value: PackBackup | TreeBackup): ArchiveFile {
  return [`${name}.json`, Buffer.from(JSON.stringify(value))];
}

async function* contents({ client, key }: Owner, say: Say): AsyncGenerator<ArchiveFile> {
  const fetchBackup = <Backup>(shelf: string, id: string, title: string): Promise<Backup> =>
    client.json<Backup>({ path: `/${shelf}/${encodeURIComponent(id)}/backup`, token: key }).catch((error) => {
      throw new Error(words.unreadable({ title, cause: causeOf(error) }));
    });

  const usedBy = new Map<string, string>();
  for (const { id, title } of (await client.packs(key)).packs.filter(({ builtIn }) => !builtIn)) {
    const backup = await fetchBackup<PackBackup>('packs', id, title);
    const links = new Map<string, string>();
    for (const link of backup.pack.questions.flatMap(({ media }) => media?.url ?? [])) {
      const name = uploadName(link, client.origin);
      if (!name) continue;
      usedBy.set(name, title);
      links.set(link, MEDIA_PATH + name);
    }
    yield jsonFile(`packs/${id}`, { ...backup, pack: relink(backup.pack, links) });
  }
  for (const { id, title } of (await client.json<TreeList>({ path: '/trees' })).trees) {
    yield jsonFile(`trees/${id}`, await fetchBackup<TreeBackup>('trees', id, title));
  }
  for (const [name, title] of usedBy) {
    const content = await download(client.origin, name);
    if (content) yield [`media/${name}`, content];
    else say(words.missingMedia({ title, path: MEDIA_PATH + name }));
  }
}

/** Reads the file back as a restore would, so that a useless backup is found out now and not when it is needed. */
async function countContents(path: string): Promise<Record<'packs' | 'trees' | 'media', number>> {
  const archive = await Archive.open(path);
  archive.close();
  return { packs: archive.packIds.length, trees: archive.treeIds.length, media: archive.mediaNames.length };
}

export async function saveSite(owner: Owner, file: string, say: Say): Promise<void> {
  const counts = await writeArchive(file, contents(owner, say), countContents);
  say(words.saved({ ...counts, file }));
}

export async function run(args: string[]): Promise<void> {
  const dated = `primetime-${new Date().toISOString().slice(0, 10)}.zip`;
  const [url, file = dated, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!url || !file || extra.length > 0) throw new Error(words.usage());
  await saveSite(await signIn(originOf(url), ownerKeyIn(process.env)), file, print);
}
