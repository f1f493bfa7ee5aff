import { useEffect, useRef } from 'preact/hooks';
import { showNotice } from '../api.ts';
import type { RoomProps } from './screen-props.ts';

/** The actions that are nouns too. */
const NAMED = ['answer', 'wager', 'buzz', 'call'];

/** Says why a score or a turn has changed back: on the big screen, to the mover, and to all if the prompt changed. */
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
    const what = NAMED.find((name) => name === event?.name) ?? 'move';
    if (mover) showNotice(`${own ? 'Your' : `${mover.name}’s`} ${what} was in time`);
  }, [view]);
}
