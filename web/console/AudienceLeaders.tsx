import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import type { AudienceSummary } from '../../shared/room/audience/schema.ts';
import { client } from '../api.ts';
import { plainScore } from '../parts/stage/Score.tsx';
import type { HostProps } from '../room/host/host-buttons.tsx';
import * as css from './Console.module.css';
import { Remove } from './Remove.tsx';

/** Lets the host remove the audience's leaders. Other members' names are never shown, so they are not listed. */
export function AudienceLeaders({ view, act }: HostProps): JSX.Element | null {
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
            <Remove name={name} remove={() => act('remove', { player: id })} />
          </li>
        ))}
      </ul>
    </section>
  );
}
