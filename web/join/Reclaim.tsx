import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/reclaim.ts';
import { problemOf } from '../api.ts';
import { awaitPairing, type Paired, pairingCodeFor } from '../console/pairing.ts';
import { useFocus } from '../games/quiz/keyboard.ts';
import { bdi } from '../parts/text/tags.tsx';
import type { Pass } from '../room/connection/passes.ts';
import * as css from './Reclaim.module.css';

interface Props {
  code: string;
  name: string;
  enter(pass: Pass): void;
  cancel(): void;
}

function passOf({ token, view }: Paired): Pass {
  const seat = view.players.find(({ id }) => id === view.you?.id);
  return seat ? { seats: [{ id: seat.id, name: seat.name, token }] } : { hostToken: token, seats: [] };
}

/** Shows a pairing code until the host hands the seat to this device. */
export default function Reclaim({ code, name, enter, cancel }: Props): JSX.Element {
  const [pairingCode] = useState(() => pairingCodeFor(code));
  const [error, setError] = useState('');
  const panel = useFocus<HTMLElement>();
  useEffect(() => {
    const leaving = new AbortController();
    awaitPairing(code, pairingCode, leaving.signal).then(
      (paired) => paired && enter(passOf(paired)),
      (failure: unknown) => setError(problemOf(failure).detail),
    );
    return () => leaving.abort();
  }, [code, pairingCode]);

  return (
    <section ref={panel} class={`panel slip ${css.reclaim}`} tabIndex={-1} aria-labelledby="reclaim-heading">
      <h2 id="reclaim-heading">{words.heading()}</h2>
      <code>{pairingCode}</code>
      <p>{words.explanation({ name, bdi })}</p>
      <p class="error" role="alert">
        {error || null}
      </p>
      {!error && <p class="hint">{words.waiting()}</p>}
      <button type="button" class="button" onClick={cancel}>
        {words.otherName()}
      </button>
    </section>
  );
}
