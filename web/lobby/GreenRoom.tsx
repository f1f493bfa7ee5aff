import type { JSX } from 'preact';
import { PlayerMark } from '../parts/stage/PlayerMark.tsx';
import type { RoomProps } from '../room/screen-props.ts';
import * as css from './GreenRoom.module.css';
import * as nameTagCss from './NameTag.module.css';
import { NameTag } from './NameTag.tsx';

/** The lobby on a player's phone. */
export function GreenRoom({ view, seats: [you], title }: RoomProps & { title: string }): JSX.Element {
  const team = view.teams?.find(({ id }) => id === you?.team);
  const company = view.players.filter((player) => player.id !== you?.id && (!team || player.team === team.id));
  return (
    <div class={css.greenRoom}>
      {you && <PlayerMark id={you.id} />}
      <h2 class="headline">You’re in!</h2>
      <p class={css.yourName}>
        <bdi>{you?.name}</bdi>
      </p>
      <p>
        <strong>{title}</strong> begins when the host is ready.
      </p>
      {team && (
        <p class={`panel ${css.yourTeam}`} role="status">
          Your team <bdi>{team.name}</bdi>
        </p>
      )}
      <ul class={nameTagCss.tags} data-part="name-tags" aria-label={team ? 'Your teammates' : 'Other contestants'}>
        {company.map((player) => (
          <NameTag key={player.id} player={player} />
        ))}
      </ul>
    </div>
  );
}
