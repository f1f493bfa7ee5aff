import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/lobby.ts';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { NextGame } from '../room/host/NextGame.tsx';
import type { RoomProps } from '../room/screen-props.ts';
import * as css from './StageLobby.module.css';
import type { Team } from './Teams.tsx';

interface Props extends Pick<RoomProps, 'view' | 'act'> {
  /** A player's id, a team's id, or `setup`. */
  subject: string;
  close(): void;
}

function RenameTeam({ team, act, close }: Pick<Props, 'act' | 'close'> & { team: Team }): JSX.Element {
  const [name, setName] = useState(team.name);
  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (await act('rename-team', { team: team.id, name })) close();
  }
  return (
    <Dialog heading={words.renameTeam()} close={close}>
      <form class="slip" onSubmit={rename}>
        <label>
          {words.teamName()}
          <input
            required
            value={name}
            dir="auto"
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="button" class="button" onClick={close}>
            {words.cancel()}
          </button>
          <button type="submit" class="button primary">
            {words.rename()}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function HostDialogs({ view, act, subject, close }: Props): JSX.Element | null {
  if (subject === 'setup') return <NextGame view={view} act={act} close={close} same />;
  const team = view.teams?.find(({ id }) => id === subject);
  if (team) return <RenameTeam team={team} act={act} close={close} />;
  const player = view.players.find(({ id }) => id === subject);
  if (!player) return null;

  const closeIf = (done: boolean): unknown => done && close();
  const others = view.teams?.filter(({ id }) => id !== player.team);
  return (
    <Dialog heading={player.name} close={close}>
      {others && (
        <fieldset class={`row ${css.moveTo}`}>
          <legend class="hint">{words.moveTo()}</legend>
          {others.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="button"
              onClick={() => act('move-player', { player: subject, team: id }).then(closeIf)}
            >
              <bdi>{name}</bdi>
            </button>
          ))}
        </fieldset>
      )}
      {!player.bot && <p class="hint">{words.removeHint()}</p>}
      <div class="row">
        <button type="button" class="button" onClick={close}>
          {words.cancel()}
        </button>
        <button type="button" class="button" onClick={() => act('remove', { player: subject }).then(closeIf)}>
          {words.remove()}
        </button>
      </div>
    </Dialog>
  );
}
