import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import yazl from 'yazl';
import * as z from 'zod';
import { OWNER, teacherOf } from '../../functions/store/table/owned-ids.ts';
import { randomKey } from '../../shared/api/transport.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { parseRequest } from '../../shared/core/parse.ts';
import { type MatrixBackup, matrixBackupSchema } from '../../shared/formats/backups/matrix.ts';
import {
  BACKUP_BYTES,
  type PackBackup,
  packBackupSchema,
  type TreeBackup,
  treeBackupSchema,
} from '../../shared/formats/backups/schema.ts';
import {
  type ClassPart,
  classPartSchema,
  type TeacherBackup,
  teacherBackupSchema,
  teacherIdSchema,
} from '../../shared/formats/backups/school.ts';
import { linesOfBackup } from '../../shared/formats/backups/tree-lines.ts';
import words from '../../shared/messages/en/terminal/backup.ts';
import { allOf } from '../../shared/messages/lists.ts';
import { MEDIA_PATH, mediaTypeOf } from '../../shared/questions/media.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { causeOf } from '../remote.ts';
import { tasksIn } from './links.ts';

export const FORMAT = 'primetime-backup/1';
/** A file has the earliest format that holds all its folders, so that an earlier release takes it whole or refuses it. */
const LATER_FORMATS = [
  { format: 'primetime-backup/2', holds: /^(teachers|classes)\// },
  { format: 'primetime-backup/3', holds: /^matrices\// },
];
const FORMATS = [FORMAT, ...LATER_FORMATS.map(({ format }) => format)];
const MANIFEST = 'manifest.json';
const MOST_FILES = 100_000;

const manifestSchema = z.object({
  format: z.string(),
  /** The SHA-256 of every other file, by its name. */
  files: z.record(z.string(), z.string()),
});

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export type ArchiveFile = [name: string, content: Buffer];

/** One file at a time, so that memory does not grow with the library. */
async function writeZip(path: string, contents: AsyncIterable<ArchiveFile>): Promise<void> {
  const zip = new yazl.ZipFile();
  const output = createWriteStream(path);
  const written = pipeline(zip.outputStream, output);
  // Writing may fail while a file is being fetched. The next await reports that, so it is not an unhandled rejection.
  written.catch(() => {});
  try {
    const files: Record<string, string> = {};
    for await (const [name, content] of contents) {
      files[name] = sha256(content);
      const source = Readable.from(content);
      zip.addReadStream(source, name, { compress: name.endsWith('.json') });
      await Promise.race([finished(source), written]);
    }
    const names = Object.keys(files);
    const format = LATER_FORMATS.findLast(({ holds }) => names.some((name) => holds.test(name)))?.format ?? FORMAT;
    zip.addBuffer(Buffer.from(JSON.stringify({ format, files }, null, 2)), MANIFEST);
    zip.end();
    await written;
  } finally {
    output.destroy();
    await written.catch(() => {});
  }
}

/**
 * Writes under a temporary name, checks the file and then renames it, so that a failure leaves an earlier backup as it
 * was. Only the file's owner may read it.
 */
export async function writeArchive<Result>(
  path: string,
  contents: AsyncIterable<ArchiveFile>,
  check: (path: string) => Promise<Result>,
): Promise<Result> {
  const partial = `${path}.${randomKey().slice(0, 8)}.partial`;
  try {
    const handle = await open(partial, 'wx', 0o600);
    await writeZip(partial, contents)
      .then(() => handle.sync())
      .finally(() => handle.close());
    const result = await check(partial);
    await rename(partial, path);
    return result;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new Error(words.notWritten({ file: path, cause: causeOf(error) }));
  }
}

/** A backup that has been checked from end to end. Nothing in it is ever written to disk. */
export class Archive {
  readonly teacherIds: string[] = [];
  readonly packIds: string[] = [];
  readonly treeIds: string[] = [];
  readonly matrixIds: string[] = [];
  readonly mediaNames: string[] = [];
  /** How many parts each class has, by its id. */
  readonly #partCounts = new Map<string, number>();
  /** The first teacher whose questions have each link. */
  readonly #linkedBy = new Map<string, string>();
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
      throw new Error(words.unusable({ file: path, cause: causeOf(error) }));
    }
  }

  get classIds(): string[] {
    return [...this.#partCounts.keys()];
  }

  teacher(id: string): Promise<TeacherBackup> {
    return this.#json(`teachers/${id}.json`, teacherBackupSchema);
  }

  async *classParts(id: string): AsyncGenerator<ClassPart> {
    for (let number = 1; number <= (this.#partCounts.get(id) ?? 0); number++) {
      yield this.#json(`classes/${id}/${number}.json`, classPartSchema, ({ list }) => {
        if ((list !== undefined) !== (number === 1)) throw new Error(words.misplacedList());
      });
    }
  }

  pack(id: string): Promise<PackBackup> {
    return this.#json(`packs/${id}.json`, packBackupSchema);
  }

  tree(id: string): Promise<TreeBackup> {
    return this.#json(`trees/${id}.json`, treeBackupSchema, linesOfBackup);
  }

  matrix(id: string): Promise<MatrixBackup> {
    return this.#json(`matrices/${id}.json`, matrixBackupSchema);
  }

  media(name: string): Promise<Buffer> {
    return this.#read(`media/${name}`, LIMITS.mediaBytes);
  }

  /** Whose upload a media file is taken to be. */
  uploader(name: string): string {
    return this.#linkedBy.get(MEDIA_PATH + name) ?? OWNER;
  }

  close(): void {
    this.#zip.close();
  }

  async #list(): Promise<void> {
    const zip = this.#zip;
    if (zip.entryCount > MOST_FILES) throw new Error(words.tooManyFiles({ most: MOST_FILES }));
    zip.on('entry', (entry: yauzl.Entry) => {
      this.#entries.set(entry.fileName, entry);
      zip.readEntry();
    });
    const listed = once(zip, 'end');
    zip.readEntry();
    await listed;
    if (this.#entries.size < zip.entryCount) throw new Error(words.sameName());
  }

  async #verify(): Promise<void> {
    const { format, files } = await this.#json(MANIFEST, manifestSchema);
    if (!FORMATS.includes(format)) {
      throw new Error(words.otherFormat({ format: format.slice(0, 40), known: allOf(FORMATS) }));
    }
    this.#hashes = new Map(Object.entries(files));
    for (const name of this.#hashes.keys()) this.#shelve(name);
    for (const id of this.teacherIds) await this.teacher(id);
    for (const id of this.packIds) this.#noteTeacher(id, (await this.pack(id)).pack.questions);
    for (const id of this.treeIds) await this.tree(id);
    for (const id of this.matrixIds) await this.matrix(id).then(() => this.#noteTeacher(id, []));
    await this.#verifyClasses();
    for (const name of this.mediaNames) await this.media(name);
  }

  #shelve(name: string): void {
    const [, shelf, id = ''] = /^(teachers|packs|trees|matrices)\/([\w-]{1,100})\.json$/.exec(name) ?? [];
    const [, classId] = /^classes\/([\w-]{1,100})\/\d+\.json$/.exec(name) ?? [];
    const media = name.slice('media/'.length);
    if (shelf === 'teachers' && teacherIdSchema.safeParse(id).success) this.teacherIds.push(id);
    else if (shelf === 'packs') this.packIds.push(id);
    else if (shelf === 'trees') this.treeIds.push(id);
    else if (shelf === 'matrices') this.matrixIds.push(id);
    else if (classId) this.#partCounts.set(classId, (this.#partCounts.get(classId) ?? 0) + 1);
    else if (name.startsWith('media/') && mediaTypeOf(media)) this.mediaNames.push(media);
    else throw new Error(words.strayFile({ name: name.slice(0, 200) }));
  }

  /** Checks that the backup has the teacher of a pack, a matrix or a class, and remembers which media they use. */
  #noteTeacher(id: string, questions: Question[]): void {
    const teacher = teacherOf(id);
    if (teacher !== OWNER && !this.teacherIds.includes(teacher)) {
      throw new Error(words.missing({ name: `teachers/${teacher}.json` }));
    }
    for (const { media } of questions) {
      if (media && !this.#linkedBy.has(media.url)) this.#linkedBy.set(media.url, teacher);
    }
  }

  async #verifyClasses(): Promise<void> {
    const passes = new Set<string>();
    for (const id of this.classIds) {
      for await (const part of this.classParts(id)) {
        this.#noteTeacher(id, tasksIn(part));
        for (const { name, passHash } of part.list?.pupils ?? []) {
          if (passes.has(passHash)) throw new Error(words.samePass({ name }));
          passes.add(passHash);
        }
      }
    }
  }

  /** The zip reader never unpacks more than the size that an entry claims, so checking that size stops a zip bomb. */
  async #read(name: string, limit: number): Promise<Buffer> {
    const entry = this.#entries.get(name);
    if (!entry) throw new Error(words.missing({ name }));
    if (entry.uncompressedSize === 0) throw new Error(words.empty({ name }));
    if (entry.uncompressedSize > limit) throw new Error(words.tooLarge({ name, megabytes: limit / 2 ** 20 }));
    const content = await new Promise<Buffer>((resolve, reject) => {
      this.#zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(buffer(stream))));
    }).catch((error) => {
      throw new Error(words.damaged({ name, cause: causeOf(error) }));
    });
    if (name !== MANIFEST && sha256(content) !== this.#hashes.get(name)) throw new Error(words.badChecksum({ name }));
    return content;
  }

  async #json<Value>(name: string, schema: z.ZodType<Value>, check?: (value: Value) => unknown): Promise<Value> {
    const content = await this.#read(name, name === MANIFEST ? LIMITS.mediaBytes : BACKUP_BYTES);
    try {
      const value = parseRequest(schema, JSON.parse(content.toString()));
      check?.(value);
      return value;
    } catch (error) {
      throw new Error(words.invalid({ name, cause: causeOf(error) }));
    }
  }
}
