import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameView, View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/room.ts';
import { showNotice } from '../api.ts';
import { AudiencePanel, AudiencePhone } from '../audience/index.tsx';
import { screensOf } from '../games/on-air.ts';
import { titleOf } from '../games/title.ts';
import { GreenRoom } from '../lobby/GreenRoom.tsx';
import { lazy, Unloaded } from '../parts/page/lazy.tsx';
import { usePage } from '../parts/page/use-page.ts';
import { strong } from '../parts/text/tags.tsx';
import { redirect } from '../router.ts';
import type { Session } from './connection/session.ts';
import { usePrompt } from './hands/hands.ts';
import * as css from './Show.module.css';
import { promptOf, type RoomProps, roomProps } from './screen-props.ts';
import { TopBar } from './TopBar.tsx';
import { useWakeLock } from './use-wake-lock.ts';

const StageLobby = lazy(() => import('../lobby/StageLobby.tsx'));

/**
 * A move that was sent in time can arrive after its time-out was shown, and then a score or a turn changes back. This
 * says why: on the big screen, to the player who moved, and to everyone if the prompt changed.
 */
function useLateNews({ view, layout }: RoomProps): void {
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

/** Lies over a show's `main`. The question stays legible, since a host often pauses to talk about it. */
function Paused({ paused }: { paused: boolean }): JSX.Element {
  return (
    <div class={css.veil} role="status">
      {paused && <p class="panel">{words.paused({ strong })}</p>}
    </div>
  );
}

/** A room whose view has arrived: its lobby or its game, under the top bar. */
export function Show({ session, view }: { session: Session; view: View }): JSX.Element {
  const room = roomProps(session, view);
  const game = screensOf(view.setup.game);
  // The game's code is fetched during the lobby, so that it has arrived when the game starts.
  const screens = game?.() ?? 'failed';
  const playing = view.game ? (view as View<GameView>) : null;
  const page = playing && typeof screens === 'object' ? screens.page?.(playing) : undefined;
  const title = titleOf(view.setup.game);
  const path = page?.path ?? '/room';

  usePage(page?.title ?? `${title} · ${view.code}`, room.layout, !playing);
  useWakeLock();
  usePrompt(promptOf(room));
  useLateNews(room);
  useLayoutEffect(() => redirect(`${path}#${view.code}`), [path, view.code]);

  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [view.status]);

  function content(): JSX.Element {
    const [member] = session.pass.seats;
    if (view.audience && member) return <AudiencePhone view={view} me={view.audience} token={member.token} />;
    if (!game) return <Unloaded state="failed" />;
    if (!playing) return room.layout === 'phone' ? <GreenRoom {...room} title={title} /> : <StageLobby {...room} />;
    return typeof screens === 'string' ? <Unloaded state={screens} /> : <screens.Screen {...room} view={playing} />;
  }

  return (
    <div class={playing ? css.show : `${css.show} spotlit`} data-part="show">
      <TopBar {...room} title={title} online={session.online.value} />
      <main ref={main} tabIndex={-1}>
        {content()}
      </main>
      <Paused paused={view.paused} />
      {room.layout === 'stage' && <AudiencePanel view={view} />}
    </div>
  );
}
