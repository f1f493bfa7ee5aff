import { useEffect, useRef } from 'preact/hooks';
import words from '../../shared/messages/en/site/room.ts';
import { showNotice } from '../api.ts';
import type { RoomProps } from './screen-props.ts';

/**
 * A move that was sent in time can arrive after its time-out was shown, and then a score or a turn changes back. This
 * says why: on the big screen, to the player who moved, and to everyone if the prompt changed.
 */
export function useLateNews({ view, layout }: RoomProps): void {
  const seen = useRef(view);
  useEffect(() => {
    const before = seen.current;
    seen.current = view;
    const heardUpTo = before.events.at(-1)?.n ?? 0;
    const late = view.events.filter(({ n, type }) => n > heardUpTo && type === 'counted-late');
    const own = late.find(({ player }) => player === view.you?.id);
    const event = own ?? (layout === 'stage' || view.step !== before.step ? late.at(-1) : undefined);
    const mover = view.players.find(({ id }) => id === event?.player);
    const move = String(event?.name);
    if (mover) showNotice(own ? words.ownInTime({ move }) : words.inTime({ name: mover.name, move }));
  }, [view]);
}
