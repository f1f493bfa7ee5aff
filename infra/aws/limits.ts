import type { Size } from './settings.ts';

/** The default, since a new account may refuse any Lambda that asks for more. */
export const LAMBDA_MEMORY_MB = 512;

/** Just inside the 30 seconds that the HTTP API waits. */
export const LAMBDA_TIMEOUT_SECONDS = 28;

/** The most that Lambda allows. Nobody waits for the daily chores, and they are billed only for the time they take. */
export const CHORES_TIMEOUT_SECONDS = 15 * 60;

export interface Capacity {
  /** Requests a second, and at once, that the HTTP API takes. */
  http: { rateLimit: number; burstLimit: number };
  /** The same for the WebSocket API. It is higher, because our pushes may count against it too. */
  socket: { rateLimit: number; burstLimit: number };
  /** Units a second. */
  table: { maxReadRequestUnits: number; maxWriteRequestUnits: number };
}

/** A stage may not ask for more than its account has, which in the newer Regions is 2,500 a second and 1,250 at once. */
export const CAPACITY: Record<Size, Capacity> = {
  school: {
    http: { rateLimit: 300, burstLimit: 1000 },
    socket: { rateLimit: 500, burstLimit: 1000 },
    table: { maxReadRequestUnits: 2000, maxWriteRequestUnits: 1000 },
  },
  event: {
    http: { rateLimit: 2000, burstLimit: 1250 },
    socket: { rateLimit: 2500, burstLimit: 1250 },
    table: { maxReadRequestUnits: 12_000, maxWriteRequestUnits: 4000 },
  },
};
