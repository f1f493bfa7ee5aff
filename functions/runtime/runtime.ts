import type { Upload } from '../../shared/api/schemas/packs.ts';
import type { Random } from '../../shared/core/random.ts';
import type { Store } from '../store/store.ts';
import type { Database } from '../store/table/database.ts';
import type { Watchers } from './watchers.ts';

export const UPLOAD_SECONDS = 600;

/** Where pictures and clips are kept. They go there straight from the browser, being too large for a Lambda. */
export interface MediaStore {
  /** A form that stores one file of up to this many bytes, under this name and as this type. */
  allowUpload(name: string, type: string, size: number): Promise<Upload['upload']>;
  /** A file that is not there is no fault. */
  delete(name: string): Promise<void>;
}

export interface Settings {
  /** SHA-256 of the owner key, in hex. */
  ownerKeyHash: string;
  rooms: 'anyone' | 'owner';
  socketUrl: string;
  /** Where other devices reach the site. Set on a laptop, whose own browser knows it only as localhost. */
  siteUrl?: string | undefined;
}

/** A function that does no I/O, and takes and gives only plain data. */
export type Job = (...args: never) => unknown;

export type RunJob = <Args extends unknown[], Result>(
  job: (...args: Args) => Result | Promise<Result>,
  ...args: Args
) => Promise<Result>;

/** Also for a job that is too small to be worth sending anywhere. */
export const runInPlace: RunJob = async (job, ...args) => job(...args);

/** What the functions need from where they run: AWS, a laptop or a test. */
export interface Platform {
  database: Database;
  watchers: Watchers;
  settings: Settings;
  /** Only the function that takes uploads has it. */
  media?: MediaStore;
  /** Has a room's audience pushed to from elsewhere. Without it, this process does so after its reply. */
  delegateAudiencePush?: ((code: string) => Promise<void>) | undefined;
  /** Does heavy work where it holds up no move. A Lambda has one request at a time, and so does it in place. */
  runJob?: RunJob | undefined;
  log: (line: Record<string, unknown>) => void;
  now?: () => number;
  random?: Random;
  sleep?: (ms: number) => Promise<void>;
}

/** The platform with its defaults filled in, and the store over its table. */
export type Runtime = Platform &
  Required<Pick<Platform, 'now' | 'random' | 'sleep'>> & { store: Store; runJob: RunJob };
