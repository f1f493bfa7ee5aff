import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/recent-rooms.ts';
import { titleOf } from '../games/title.ts';
import { moment } from '../parts/text/moment.ts';
import * as css from './RecentRooms.module.css';
import { recentRooms } from './recent-rooms.ts';

export function RecentRooms(): JSX.Element | null {
  const rooms = recentRooms();
  if (rooms.length === 0) return null;
  return (
    <details class={`panel ${css.rooms}`} data-part="recent-rooms">
      <summary>{words.heading({ count: rooms.length })}</summary>
      <ul>
        {rooms.map(({ code, game, title, openedAt }) => (
          <li key={code}>
            <p>
              <b>
                {code} · {game ? titleOf(game) : title}
              </b>
              <span class="hint">{moment(openedAt)}</span>
            </p>
            <a href={`/room#${code}`} aria-label={words.openRoom({ code })}>
              {words.open()}
            </a>
            <a href={`/report#${code}`} aria-label={words.reportOf({ code })}>
              {words.report()}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
