import { range } from '../../../shared/core/lists.ts';
import { padded } from './codec.ts';
import type { Database, Item, Key } from './database.ts';

/** Well inside an item's 400 kB, however it is counted. */
const CHUNK_BYTES = 256 * 1024;

interface Chunk extends Item {
  chunks: number;
  data: Uint8Array;
}

export function chunkKeys({ pk, sk }: Key, chunks: number): Key[] {
  return range(chunks).map((index) => ({ pk, sk: `${sk}#${padded(index)}` }));
}

/** Stores bytes of any length under a name that must never be given to other bytes. Gives how many chunks that took. */
export async function putBlob(database: Database, { expires, ...name }: Item, data: Uint8Array): Promise<number> {
  const chunks = Math.ceil(data.length / CHUNK_BYTES);
  const put = (key: Key, index: number): Promise<void> => {
    const part = data.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
    return database.put<Chunk>({ ...key, expires, chunks, data: part });
  };
  await Promise.all(chunkKeys(name, chunks).map(put));
  return chunks;
}

/** Undefined unless the whole of it is there. */
export async function getBlob(database: Database, { pk, sk }: Key): Promise<Uint8Array | undefined> {
  const chunks = await database.query<Chunk>(pk, { prefix: `${sk}#` });
  return chunks.length === chunks[0]?.chunks ? Buffer.concat(chunks.map(({ data }) => data)) : undefined;
}

export async function deleteBlob(database: Database, { pk, sk }: Key): Promise<void> {
  await database.deleteAll(await database.query(pk, { prefix: `${sk}#` }));
}
