import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/room.ts';
import { PlayerMark } from '../parts/stage/PlayerMark.tsx';
import { bdi, strong } from '../parts/text/tags.tsx';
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
      <h2 class="headline">{words.joined()}</h2>
      <p class={css.yourName}>
        <bdi>{you?.name}</bdi>
      </p>
      <p>{words.begins({ title, strong })}</p>
      {team && (
        <p class={`panel ${css.yourTeam}`} role="status">
          {words.team({ name: team.name, bdi })}
        </p>
      )}
      <ul class={nameTagCss.tags} data-part="name-tags" aria-label={team ? words.mates() : words.others()}>
        {company.map((player) => (
          <NameTag key={player.id} player={player} />
        ))}
      </ul>
    </div>
  );
}
