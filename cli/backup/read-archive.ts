import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import type * as z from 'zod';
import { LIMITS } from '../../shared/core/limits.ts';
import { parseRequest } from '../../shared/core/parse.ts';
import {
  BACKUP_BYTES,
  type PackBackup,
  packBackupSchema,
  type TreeBackup,
  treeBackupSchema,
} from '../../shared/formats/backups/schema.ts';
import { linesOfBackup } from '../../shared/formats/backups/tree-lines.ts';
import { mediaTypeOf } from '../../shared/questions/media.ts';
import { causeOf } from '../remote.ts';
import { FORMAT, MANIFEST, manifestSchema, sha256 } from './manifest.ts';

const MOST_FILES = 100_000;

/** A backup that has been checked from end to end. Nothing in it is ever written to disk. */
export class Archive {
  readonly packIds: string[] = [];
  readonly treeIds: string[] = [];
  readonly mediaNames: string[] = [];
  readonly #zip: yauzl.ZipFile;
  readonly #entries = new Map<string, yauzl.Entry>();
  #hashes = new Map<string, string>();

  private constructor(zip: yauzl.ZipFile) {
    this.#zip = zip;
  }

  static async open(path: string): Promise<Archive> {
    let archive: Archive | undefined;
    try {
      const openZip = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);
      archive = new Archive(await openZip(path, { autoClose: false, lazyEntries: true }));
      await archive.#list();
      await archive.#verify();
      return archive;
    } catch (error) {
      archive?.close();
      throw new Error(`${path} is not a usable backup. ${causeOf(error)}`);
    }
  }

  pack(id: string): Promise<PackBackup> {
    return this.#json(`packs/${id}.json`, packBackupSchema);
  }

  tree(id: string): Promise<TreeBackup> {
    return this.#json(`trees/${id}.json`, treeBackupSchema, linesOfBackup);
  }

  media(name: string): Promise<Buffer> {
    return this.#read(`media/${name}`, LIMITS.mediaBytes);
  }

  close(): void {
    this.#zip.close();
  }

  async #list(): Promise<void> {
    const zip = this.#zip;
    if (zip.entryCount > MOST_FILES) throw new Error(`It holds over ${MOST_FILES.toLocaleString('en')} files.`);
    zip.on('entry', (entry: yauzl.Entry) => {
      this.#entries.set(entry.fileName, entry);
      zip.readEntry();
    });
    const listed = once(zip, 'end');
    zip.readEntry();
    await listed;
    if (this.#entries.size < zip.entryCount) throw new Error('Two of its files have the same name.');
  }

  async #verify(): Promise<void> {
    const { format, files } = await this.#json(MANIFEST, manifestSchema);
    if (format !== FORMAT) throw new Error(`Its format is "${format.slice(0, 40)}", and this version reads ${FORMAT}.`);
    this.#hashes = new Map(Object.entries(files));
    for (const name of this.#hashes.keys()) {
      const [, shelf, id = ''] = /^(packs|trees)\/([\w-]{1,100})\.json$/.exec(name) ?? [];
      const media = name.slice('media/'.length);
      if (shelf === 'packs') this.packIds.push(id);
      else if (shelf === 'trees') this.treeIds.push(id);
      else if (name.startsWith('media/') && mediaTypeOf(media)) this.mediaNames.push(media);
      else throw new Error(`"${name.slice(0, 200)}" is not a pack, a tree or a media file.`);
    }
    for (const id of this.packIds) await this.pack(id);
    for (const id of this.treeIds) await this.tree(id);
    for (const name of this.mediaNames) await this.media(name);
  }

  /** The zip reader stops at the size that an entry claims, so that bounds what it can unpack to. */
  async #read(name: string, limit: number): Promise<Buffer> {
    const entry = this.#entries.get(name);
    if (!entry) throw new Error(`${name} is missing.`);
    if (entry.uncompressedSize === 0) throw new Error(`${name} is empty.`);
    if (entry.uncompressedSize > limit) throw new Error(`${name} is over the limit of ${limit / 2 ** 20} MB.`);
    const content = await new Promise<Buffer>((resolve, reject) => {
      this.#zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(buffer(stream))));
    }).catch((error) => {
      throw new Error(`${name} is damaged: ${causeOf(error)}.`);
    });
    if (name !== MANIFEST && sha256(content) !== this.#hashes.get(name)) {
      throw new Error(`${name} is damaged: it does not match its checksum.`);
    }
    return content;
  }

  async #json<Value>(name: string, schema: z.ZodType<Value>, check?: (value: Value) => unknown): Promise<Value> {
    const content = await this.#read(name, name === MANIFEST ? LIMITS.mediaBytes : BACKUP_BYTES);
    try {
      const value = parseRequest(schema, JSON.parse(content.toString()));
      check?.(value);
      return value;
    } catch (error) {
      throw new Error(`${name} is not valid. ${causeOf(error)}`);
    }
  }
}
