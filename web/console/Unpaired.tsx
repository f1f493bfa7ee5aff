import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { strong } from '../parts/text/tags.tsx';
import { keepPass, type Pass } from '../room/connection/passes.ts';
import { navigate } from '../router.ts';
import * as css from './Console.module.css';
import { awaitPairing, type Paired, pairingCodeFor } from './pairing.ts';

/** Shows this device's code until the host has typed it on the big screen. */
export function Unpaired({ code, paired }: { code: string; paired(pass: Pass): void }): JSX.Element {
  const [pairingCode] = useState(() => pairingCodeFor(code));
  const [noRoom, setNoRoom] = useState(false);

  function enter({ token, view }: Paired): void {
    const seat = view.players.find(({ id }) => view.you?.role === 'player' && id === view.you.id);
    const pass = seat ? { seats: [{ id: seat.id, name: seat.name, token }] } : { hostToken: token, seats: [] };
    keepPass(code, pass);
    // The host typed the code to hand over a seat instead.
    if (seat) navigate(`/room#${code}`);
    else paired(pass);
  }

  useEffect(() => {
    const leaving = new AbortController();
    awaitPairing(code, pairingCode, leaving.signal).then(
      (found) => found && enter(found),
      () => setNoRoom(true),
    );
    return () => leaving.abort();
  }, []);

  return (
    <Page title={words.title()} layout="phone">
      {noRoom ? (
        <Notice heading={words.offAir()} text={words.offAirHint()} />
      ) : (
        <div class={`slip ${css.unpaired}`}>
          <h1 class="headline">{words.heading()}</h1>
          <p>{words.typeCode({ room: code, strong })}</p>
          <p class={`panel ${css.code}`} data-part="console-code">
            {pairingCode}
          </p>
          <p class="hint">{words.keepSecret()}</p>
          <a href={`/join#${code}`}>{words.joinInstead()}</a>
        </div>
      )}
    </Page>
  );
}
