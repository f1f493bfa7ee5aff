import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/lobby.ts';
import setupWords from '../../shared/messages/en/site/setup.ts';
import type { RoomProps } from '../room/screen-props.ts';
import { SKILLS } from '../setup/skills.ts';
import * as css from './StageLobby.module.css';

export function HostTools({ view, act, setUp }: RoomProps & { setUp(): void }): JSX.Element {
  return (
    <div class={`row ${css.tools}`}>
      {view.actions.includes('add-bot') && (
        <div class={css.addBot}>
          <span class="hint" aria-hidden="true">
            {words.addBot()}
          </span>
          {SKILLS.map((skill) => (
            <button
              key={skill}
              type="button"
              class="button"
              aria-label={words.addBotOf({ skill })}
              onClick={() => act('add-bot', { skill })}
            >
              {setupWords[skill]()}
            </button>
          ))}
        </div>
      )}
      <button type="button" class="button" onClick={() => act('lock', { locked: !view.locked })}>
        {view.locked ? words.unlock() : words.lock()}
      </button>
      <button type="button" class="button" onClick={setUp}>
        {words.setUp()}
      </button>
      <button
        type="button"
        class="button primary big"
        disabled={view.players.length === 0}
        onClick={() => act('start', {})}
      >
        {words.start()}
      </button>
    </div>
  );
}
