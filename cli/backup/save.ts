import type { TreeList } from '../../shared/api/schemas/trees.ts';
import type { PackBackup, TreeBackup } from '../../shared/formats/backups/schema.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { causeOf, counted, type Owner, type Say } from '../remote.ts';
import { download, relink, uploadName } from './media.ts';
import { Archive } from './read-archive.ts';
import { type ArchiveFile, writeArchive } from './write-archive.ts';

function jsonFile(name: string, value: PackBackup | TreeBackup): ArchiveFile {
  return [`${name}.json`, Buffer.from(JSON.stringify(value))];
}

async function* contents({ client, key }: Owner, say: Say): AsyncGenerator<ArchiveFile> {
  const fetchBackup = <Backup>(shelf: string, id: string, title: string): Promise<Backup> =>
    client.json<Backup>({ path: `/${shelf}/${encodeURIComponent(id)}/backup`, token: key }).catch((error) => {
      throw new Error(`"${title}" could not be read. ${causeOf(error)}`);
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
    else say(`Warning: "${title}" links to ${MEDIA_PATH}${name}, which the site does not have.`);
  }
}

/** Reads the file back as a restore would, so that a backup that is no use fails today. */
async function describe(path: string): Promise<string> {
  const archive = await Archive.open(path);
  archive.close();
  const { packIds, treeIds, mediaNames } = archive;
  return `${counted(packIds.length, 'pack')}, ${counted(treeIds.length, 'tree')} and ${counted(mediaNames.length, 'media file')}`;
}

export async function saveSite(owner: Owner, path: string, say: Say): Promise<void> {
  say(`Saved ${await writeArchive(path, contents(owner, say), describe)} in ${path}.`);
}
