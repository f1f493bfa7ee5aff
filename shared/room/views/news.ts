import { rulesOf } from '../state/rules.ts';
import type { RoomEvent } from '../state/state.ts';
import type { Envelope } from './schema.ts';

/**
 * The event as a screen that holds the `own` seats may tell it. Where answers are sealed, the others are not told whose
 * answer the host ruled on, or whose score was changed.
 */
export function asTold({ setup, teams }: Envelope, event: RoomEvent, own: (string | undefined)[]): RoomEvent {
  const isPersonal = event.type.startsWith('ruled-') || (event.type === 'adjusted' && !teams);
  const isSealed = rulesOf(setup).answering === 'everyone';
  return isPersonal && isSealed && !own.includes(event.player) ? { ...event, player: undefined } : event;
}
