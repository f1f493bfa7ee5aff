// dynalite has no types, and this folder uses parts of it that are not public. That is why package.json pins its
// version exactly. Nothing outside this folder imports it.

declare module 'dynalite' {
  import type { Server } from 'node:http';

  export default function dynalite(options?: { path?: string | undefined; createTableMs?: number }): Server;
}

declare module 'dynalite/db/index.js' {
  const stores: { MAX_SIZE: number; create(options: unknown): { db: import('./disk.ts').Disk } };
  export default stores;
}

declare module 'dynalite/db/*Parser.js' {
  const parser: import('./parsers.ts').Parser;
  export default parser;
}
