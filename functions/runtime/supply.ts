import type { AudienceState } from '../../shared/room/audience/members.ts';
import type { Outside } from '../../shared/room/play/outside.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import { digest } from '../store/table/secrets.ts';
import type { Runtime } from './runtime.ts';

/** The room that is asking, and where it runs. */
export type Asker = Runtime & { entry: RoomEntry; state: AudienceState };

/** What answers the engine's look-ups and runs its errands, by name. */
export type Supplies = Record<string, (asker: Asker, ...args: unknown[]) => Promise<unknown>>;

export function supply<Args extends unknown[], Result>(
  { name }: Outside<Args, Result>,
  provide: (asker: Asker, ...args: Args) => Promise<NoInfer<Result>>,
): Supplies {
  return { [name]: provide as Supplies[string] };
}

/** The same for every run of one errand, so that what it changes can tell when it has had it already. */
export function errandId({ entry }: Asker, name: string, once: number | string): string {
  return digest(`${entry.id} ${name} ${once}`, 9);
}
