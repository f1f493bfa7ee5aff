import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import setupWords from '../../shared/messages/en/site/setup.ts';
import type { AudienceSummary } from '../../shared/room/audience/schema.ts';
import type { Skill } from '../../shared/room/state/state.ts';
import { client } from '../api.ts';
import { Button } from '../parts/controls/Button.tsx';
import { plainScore } from '../parts/stage/Score.tsx';
import { CutShort, type HostProps, PlayOn, ReportLink } from '../room/host/host-buttons.tsx';
import { SKILLS } from '../setup/skills.ts';
import * as css from './Console.module.css';
import * as formsCss from './Forms.module.css';
import { LobbyGame } from './LobbyGame.tsx';
import { Remove } from './Remove.tsx';

/** Lets the host remove the audience's leaders. Other members' names are never shown, so they are not listed. */
function AudienceLeaders({ view, act }: HostProps): JSX.Element | null {
  const [audience, setAudience] = useState<AudienceSummary>();
  const removals = view.events.findLast(({ type }) => type === 'removed')?.n;
  useEffect(() => {
    let wanted = true;
    client.audience(view.code).then(
      (summary) => wanted && setAudience(summary),
      // A failure can be ignored, since the room's next step makes the request again.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [view.code, view.step, removals]);
  if (!audience) return null;
  return (
    <section class={`panel ${css.card}`} aria-label={words.audience()}>
      <h3 class="hint">{words.audienceOf({ size: audience.size })}</h3>
      {audience.leaders.length === 0 && <p>{words.noLeaders()}</p>}
      <ul class={css.list}>
        {audience.leaders.map(({ id, name, score }) => (
          <li key={id}>
            <p>
              <strong dir="auto">{name}</strong>
              <small class="hint">{plainScore(score)}</small>
            </p>
            <Remove name={name} hint={words.removeHint()} remove={() => act('remove', { player: id })} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RoomTools({ view, act }: HostProps): JSX.Element {
  const [skill, setSkill] = useState<Skill>('medium');
  const { status, locked } = view;
  return (
    <>
      {status === 'lobby' && <LobbyGame view={view} act={act} />}
      {status !== 'lobby' && (
        <section class={`panel ${css.card}`} aria-label={words.game()}>
          <h3 class="hint">{words.game()}</h3>
          <div class={formsCss.form}>
            {status === 'over' ? <PlayOn view={view} act={act} /> : <CutShort view={view} act={act} />}
            <ReportLink view={view} />
          </div>
        </section>
      )}
      <section class={`panel ${css.card}`} aria-label={words.whoPlays()}>
        <h3 class="hint">{words.whoPlays()}</h3>
        <div class={css.split}>
          <p role="status">{locked ? words.isLocked() : words.isOpen()}</p>
          <Button onClick={() => act('lock', { locked: !locked })}>{locked ? words.unlock() : words.lock()}</Button>
        </div>
        {view.actions.includes('add-bot') && (
          <div class={formsCss.form}>
            <label>
              {words.skill()}
              <select value={skill} onChange={(e) => setSkill(e.currentTarget.value as Skill)}>
                {SKILLS.map((one) => (
                  <option key={one} value={one}>
                    {setupWords[one]()}
                  </option>
                ))}
              </select>
            </label>
            <Button onClick={() => act('add-bot', { skill })}>{words.addBot()}</Button>
          </div>
        )}
      </section>
      {Boolean(view.setup.options.playAlongSeconds) && <AudienceLeaders view={view} act={act} />}
    </>
  );
}
