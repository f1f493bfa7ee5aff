import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedStore } from '../../infra/local/dynalite/embedded-store.ts';
import { connectTo, ensureTable } from '../../infra/local/table.ts';
import { longRoom } from './rooms/long-room.ts';
import { manyRooms } from './rooms/many-rooms.ts';
import { memory } from './rooms/memory.ts';

// On disk, so that the table's contents are not counted as the server's memory.
const folder = mkdtempSync(join(tmpdir(), 'primetime-bench-'));
const store = await startEmbeddedStore(folder);
const client = connectTo(store.endpoint);
try {
  await ensureTable(client);
  for (const [name, run] of Object.entries({ long: longRoom, many: manyRooms, memory })) {
    if (name === (process.argv[2] ?? name)) await run(client);
  }
} finally {
  client.destroy();
  await store.stop();
  rmSync(folder, { recursive: true });
}
