import type { JSX } from 'preact';
import type { RoomProps } from '../room/screen-props.ts';
import { SKILLS } from '../setup/skills.ts';
import * as css from './StageLobby.module.css';

export function HostTools({ view, act, setUp }: RoomProps & { setUp(): void }): JSX.Element {
  return (
    <div class={`row ${css.tools}`}>
      {view.actions.includes('add-bot') && (
        <div class={css.addBot}>
          <span class="hint" aria-hidden="true">
            Add a bot
          </span>
          {SKILLS.map(([skill, label]) => (
            <button
              key={skill}
              type="button"
              class="button"
              aria-label={`Add a bot: ${label}`}
              onClick={() => act('add-bot', { skill })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <button type="button" class="button" onClick={() => act('lock', { locked: !view.locked })}>
        {view.locked ? 'Unlock' : 'Lock'}
      </button>
      <button type="button" class="button" onClick={setUp}>
        Set-up
      </button>
      <button
        type="button"
        class="button primary big"
        disabled={view.players.length === 0}
        onClick={() => act('start', {})}
      >
        Start
      </button>
    </div>
  );
}
