declare module 'dynalite' {
  import type { Server } from 'node:http';

  export default function dynalite(options?: { path?: string | undefined; createTableMs?: number }): Server;
}

declare module 'dynalite/db/index.js' {
  const stores: { create(options: unknown): { db: import('./disk-guard.ts').Disk & import('./store-reads.ts').Reads } };
  export default stores;
}

declare module 'dynalite/db/*Parser.js' {
  const parser: import('./store-parses.ts').Parser;
  export default parser;
}
