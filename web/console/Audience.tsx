import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/console.ts';
import type { AudienceSummary } from '../../shared/room/audience/schema.ts';
import { quietClient } from '../api.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { plainScore } from '../parts/stage/Score.tsx';
import type { HostProps } from '../room/host/host-buttons.tsx';
import { CodeForm } from './CodeForm.tsx';
import * as css from './Console.module.css';
import * as formsCss from './Forms.module.css';
import { Remove } from './Remove.tsx';

const POLL_MS = 4000;

/** A join does not change the room's view, so this asks now and then, as well as after each of the room's events. */
function useSummary({ code, step, events }: View): AudienceSummary | undefined {
  const [summary, setSummary] = useState<AudienceSummary>();
  useEffect(() => {
    let wanted = true;
    async function refresh(): Promise<void> {
      const fresh = await quietClient.audience(code).catch(() => undefined);
      if (fresh && wanted) setSummary(fresh);
    }
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), POLL_MS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [code, step, events.at(-1)?.n]);
  return summary;
}

function ClearDialog({ view, act, size, close }: HostProps & { size: number; close(): void }): JSX.Element {
  async function clear(): Promise<void> {
    if (await act('clear-audience', {})) close();
  }
  // The lock comes first, so that nobody joins between the two.
  async function lockAndClear(): Promise<void> {
    if (await act('lock', { locked: true })) await clear();
  }
  return (
    <Dialog heading={words.clearQuestion({ size })} close={close}>
      <p>{words.clearHint()}</p>
      <p class="hint">{view.locked ? words.staysLocked() : words.lockHint()}</p>
      <div class="row">
        <Button onClick={close}>{words.keepThem()}</Button>
        <Button primary={view.locked} onClick={clear}>
          {words.clear()}
        </Button>
        {!view.locked && (
          <Button primary onClick={lockAndClear}>
            {words.lockAndClear()}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** Only the leaders are listed, so the host types the member's name. */
function NamedMember({ act }: Pick<HostProps, 'act'>): JSX.Element {
  const [name, setName] = useState('');
  const member = { player: name.trim(), inAudience: true };
  async function remove(): Promise<boolean> {
    const isDone = await act('remove', member);
    if (isDone) setName('');
    return isDone;
  }
  return (
    <details class={css.handOver}>
      <summary>{words.namedMember()}</summary>
      <div class={formsCss.form}>
        <label>
          {words.memberName()}
          <input dir="auto" autocomplete="off" value={name} onInput={(e) => setName(e.currentTarget.value)} />
        </label>
        {member.player && <Remove name={member.player} hint={words.removeHint()} remove={remove} />}
      </div>
      <p class="hint">{words.moveHint()}</p>
      {member.player && (
        <CodeForm
          label={words.newDeviceCode()}
          button={words.handOver()}
          pair={(token) => act('hand-over', { ...member, token })}
        />
      )}
    </details>
  );
}

/** What the host can do about the audience. Only its leaders' names are ever shown, so only they are listed. */
export function Audience({ view, act }: HostProps): JSX.Element | null {
  const audience = useSummary(view);
  const [clearing, setClearing] = useState(false);
  if (!audience) return null;
  const { size, leaders } = audience;
  return (
    <section class={`panel ${css.card}`} aria-label={words.audience()}>
      <div class={css.split}>
        <h3 class="hint">{words.audienceOf({ size })}</h3>
        <Button disabled={size === 0} onClick={() => setClearing(true)}>
          {words.clear()}
        </Button>
      </div>
      {leaders.length === 0 && <p>{words.noLeaders()}</p>}
      <ul class={css.list}>
        {leaders.map(({ id, name, score }) => (
          <li key={id}>
            <p>
              <strong dir="auto">{name}</strong>
              <small class="hint">{plainScore(score)}</small>
            </p>
            <Remove name={name} hint={words.removeHint()} remove={() => act('remove', { player: id })} />
          </li>
        ))}
      </ul>
      {size > 0 && <NamedMember act={act} />}
      {clearing && <ClearDialog view={view} act={act} size={size} close={() => setClearing(false)} />}
    </section>
  );
}
