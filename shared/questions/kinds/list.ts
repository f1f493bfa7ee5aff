import type { Kind } from './kind.ts';
import { nearest } from './nearest.ts';
import { order } from './order.ts';
import { several } from './several.ts';
import { single } from './single.ts';

/** The kinds that a question may name. */
export const KINDS = { nearest, order, several } satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

export function kindOf({ kind }: { kind?: KindName | undefined }): Kind {
  return kind ? KINDS[kind] : single;
}
