import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/console.ts';
import { Button } from '../parts/controls/Button.tsx';
import { strong } from '../parts/text/tags.tsx';
import type { HostProps } from '../room/host/host-buttons.tsx';
import QrCode from '../room/invitation/QrCode.tsx';
import { useSiteAddress } from '../room/invitation/use-site-address.ts';
import { inLesson } from '../storage.ts';
import { CodeForm } from './CodeForm.tsx';
import * as css from './Forms.module.css';
import { noteConsole } from './pairing.ts';

/** The big screen's side of pairing. The address holds only the room's code, so the whole class may see it. */
export default function OpenConsole({ view: { code }, act, close }: HostProps & { close(): void }): JSX.Element {
  const site = useSiteAddress('/console');
  async function pair(token: string): Promise<boolean> {
    const paired = await act('add-console', { token });
    if (paired) noteConsole(code);
    return paired;
  }
  function openHere(): void {
    noteConsole(code);
    close();
  }
  return (
    <div class={css.openConsole}>
      <div class={css.qr}>{site && <QrCode text={`${site.href}#${code}`} />}</div>
      <div>
        <p>{words.scan({ address: site ? `${site.host}/console#${code}` : '', strong })}</p>
        <CodeForm label={words.phoneCode()} button={words.pair()} pair={pair} />
        <p class="hint">
          {words.openHere({
            // A lesson's tokens are kept in the tab, and a new tab gets a copy of them only from its opener.
            link: (inside) => (
              <a href={`/console#${code}`} target="_blank" rel={inLesson ? 'opener' : 'noopener'} onClick={openHere}>
                {inside}
              </a>
            ),
          })}
        </p>
        <Button onClick={close}>{words.close()}</Button>
      </div>
    </div>
  );
}
