import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import type { PlayerView } from '../../shared/room/views/schema.ts';
import { PlayerMark } from '../parts/stage/PlayerMark.tsx';
import { plainScore } from '../parts/stage/Score.tsx';
import type { HostProps } from '../room/host/host-buttons.tsx';
import * as css from './Console.module.css';
import { PlayerDialog, TeamDialog } from './dialogs.tsx';
import { Removed } from './Removed.tsx';

export function Players({ view, act }: HostProps): JSX.Element {
  const [chosen, choose] = useState<string>();
  const close = (): void => choose(undefined);
  const { players, teams } = view;
  const player = players.find(({ id }) => id === chosen);
  const team = teams?.find(({ id }) => id === chosen);

  function row({ id, name, score, bot }: PlayerView): JSX.Element {
    const extra = view.console?.extraSeconds[id];
    return (
      <button key={id} type="button" class={css.pick} onClick={() => choose(id)}>
        <PlayerMark id={id} />
        <bdi>{name}</bdi>
        <small class="hint">
          {bot ? words.botSkill({ skill: bot }) : extra && words.extraSeconds({ seconds: extra })}
        </small>
        {!teams && plainScore(score)}
      </button>
    );
  }

  return (
    <>
      {teams?.map(({ id, name, score }) => (
        <section key={id} class={`panel ${css.roll}`} aria-label={name}>
          <button type="button" class={`${css.pick} ${css.team}`} onClick={() => choose(id)}>
            <bdi>{name}</bdi>
            {plainScore(score)}
          </button>
          {players.filter((one) => one.team === id).map(row)}
        </section>
      ))}
      {!teams && players.length > 0 && <div class={`panel ${css.roll}`}>{players.map(row)}</div>}
      {players.length === 0 && <p class="hint">{words.noPlayers()}</p>}
      <Removed view={view} act={act} />
      {player && <PlayerDialog view={view} act={act} player={player} close={close} />}
      {team && <TeamDialog view={view} act={act} team={team} close={close} />}
    </>
  );
}
