import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/join.ts';
import { client, problemOf, quietClient } from '../api.ts';
import { admit, hasAudience, type Place, type WaysIn, waysIn } from '../join/admit.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { lazy } from '../parts/page/lazy.tsx';
import { Alert } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { bdi } from '../parts/text/tags.tsx';
import { pupilParts } from '../pupil/room-parts.ts';
import { devicePasses, keepPass, type Pass, SCREEN_PASS } from '../room/connection/passes.ts';
import { navigate } from '../router.ts';
import * as css from './Join.module.css';

const Reclaim = lazy(() => import('../join/Reclaim.tsx'));

const CODE_LENGTH = 6;

/** The room as anyone may see it, once its whole code is typed. A wrong code is explained when the form is sent. */
function usePeek(code: string): [room: View | null, update: (room: View) => void] {
  const [room, setRoom] = useState<View | null>(null);
  useEffect(() => {
    if (code.length === CODE_LENGTH) quietClient.view(code).then(setRoom, () => {});
  }, [code]);
  return [room?.code === code ? room : null, setRoom];
}

function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
}

export default function Join(props: { code: string }): JSX.Element {
  const [typedCode, setCode] = useState(tidyCode(props.code));
  const [name, setName] = useState('');
  const code = tidyCode(typedCode);
  const [room, setRoom] = usePeek(code);
  const [ways, setWays] = useState<WaysIn>({});
  const [claimed, setClaimed] = useState<string>();
  const wantsSeat = useRef(false);
  const firstEmpty = useRef<HTMLInputElement>(null);
  useEffect(() => firstEmpty.current?.focus(), []);

  function enter(pass: Pass): void {
    keepPass(code, pass);
    navigate(`/room#${code}`);
  }

  const form = useForm(async () => {
    setWays({});
    const view = await client.view(code);
    setRoom(view);
    const place: Place = hasAudience(view) && !wantsSeat.current ? 'audience' : 'seat';
    try {
      enter({ seats: [await admit(code, name.trim(), place)] });
    } catch (error) {
      setWays(waysIn(view, name.trim(), place, problemOf(error)));
      throw error;
    }
  });

  function submit(event: SubmitEvent): void {
    wantsSeat.current = event.submitter?.getAttribute('value') === 'seat';
    void form.submit(event);
  }

  if (claimed) {
    return (
      <Page title={words.reclaim()} layout="phone">
        <h1 class="headline">{words.welcome()}</h1>
        <Reclaim code={code} name={claimed} enter={enter} cancel={() => setClaimed(undefined)} />
      </Page>
    );
  }

  const { Seating } = pupilParts();
  return (
    <Page title={words.title()} layout="phone">
      <h1 class="headline">{words.heading()}</h1>
      {Seating && room && <Seating key={code} view={room} />}
      {devicePasses(code).map((pass) => (
        <button key={pass.hostToken ?? pass.seats[0]?.id} type="button" class="button" onClick={() => enter(pass)}>
          {pass.hostToken ? words.asHost({ bdi }) : words.asPlayer({ name: pass.seats[0]?.name ?? '', bdi })}
        </button>
      ))}
      <form class="panel slip" onSubmit={submit} onInput={() => setWays({})}>
        <label>
          {words.code()}
          <input
            ref={props.code ? null : firstEmpty}
            class={css.codeInput}
            value={typedCode}
            onInput={(event) => setCode(event.currentTarget.value)}
            required
            placeholder={words.codeHint()}
            pattern=".*[A-Za-z0-9].*"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </label>
        <label>
          {words.name()}
          <input
            ref={props.code ? firstEmpty : null}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            required
            dir="auto"
            autocomplete="nickname"
            enterkeyhint="go"
          />
        </label>
        <Alert text={form.error} />
        {ways.audience && <p class="hint">{words.noSeat()}</p>}
        <button type="submit" class={hasAudience(room) ? 'button primary' : 'button primary big'} aria-busy={form.busy}>
          {hasAudience(room) ? words.audience() : words.join()}
        </button>
        {hasAudience(room) && !ways.audience && (
          <button type="submit" class="button" value="seat">
            {words.seat()}
          </button>
        )}
        {ways.ownSeat && (
          <div class={css.otherWay}>
            <p class="hint">{words.wasYou({ name: ways.ownSeat, bdi })}</p>
            <Button onClick={() => setClaimed(ways.ownSeat)}>{words.me()}</Button>
          </div>
        )}
      </form>
      <button type="button" class={css.watchOnly} disabled={!code} onClick={() => enter(SCREEN_PASS)}>
        {words.screen()}
      </button>
    </Page>
  );
}
