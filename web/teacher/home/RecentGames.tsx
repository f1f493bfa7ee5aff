import type { JSX } from 'preact';
import { LIMITS } from '../../../shared/core/limits.ts';
import words from '../../../shared/messages/en/site/teacher-home.ts';
import { titleOf } from '../../games/title.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { useFirstFew } from '../../parts/controls/use-first-few.ts';
import * as frameCss from '../../parts/page/LongPage.module.css';
import { moment } from '../../parts/text/moment.ts';
import { hostInThisTab } from '../KeyAsHost.tsx';
import type { ListedRoom } from '../lists.ts';
import * as css from './Home.module.css';

const FEW = 5;

function GameRow({ room }: { room: ListedRoom }): JSX.Element {
  const { code, game, title, at } = room;
  return (
    <li>
      <div>
        <h3>
          <bdi>{title || titleOf(game)}</bdi>
        </h3>
        {room.class && (
          <p>
            <bdi>{room.class.name}</bdi>
          </p>
        )}
        <p class="hint">{[title && titleOf(game), moment(at)].filter(Boolean).join(' · ')}</p>
      </div>
      <div class={css.waysBack}>
        <a
          class={css.link}
          href={`/room#${code}`}
          aria-label={words.roomOf({ code })}
          onClick={() => hostInThisTab(code)}
        >
          {words.room()}
        </a>
        {title && (
          <a class={css.link} href={`/report#${code}`} aria-label={words.reportOf({ code })}>
            {words.report()}
          </a>
        )}
      </div>
    </li>
  );
}

export function RecentGames({ rooms }: { rooms: ListedRoom[] }): JSX.Element {
  const { shown, list, showAll } = useFirstFew(rooms, FEW);
  return (
    <section class={`panel ${css.card}`} aria-labelledby="recent-games">
      <h2 id="recent-games">{words.games()}</h2>
      {rooms.length === 0 && <p class="hint">{words.noGames({ days: LIMITS.roomDays })}</p>}
      <ul ref={list} class={`${frameCss.rows} ${css.games}`}>
        {shown.map((room) => (
          <GameRow key={room.code} room={room} />
        ))}
      </ul>
      {showAll && <Button onClick={showAll}>{words.showAllGames({ count: rooms.length })}</Button>}
    </section>
  );
}
