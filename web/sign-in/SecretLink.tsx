import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/secret-link.ts';
import { Button } from '../parts/controls/Button.tsx';
import QrCode from '../room/invitation/QrCode.tsx';
import { isLoopback, useSiteAddress } from '../room/invitation/use-site-address.ts';
import * as css from './SecretLink.module.css';

/** A link to hand to one person. It is drawn only when asked for, because the screen may be a projector. */
export function SecretLink({ path, secret }: { path: string; secret: string }): JSX.Element | null {
  const site = useSiteAddress(path);
  const [isShown, setShown] = useState(false);
  const [said, say] = useState('');
  if (!site) return null;
  const link = `${site.href}#${encodeURIComponent(secret)}`;

  async function copy(): Promise<void> {
    try {
      // There is no clipboard on plain HTTP, which is how other devices reach a laptop.
      await navigator.clipboard.writeText(link);
      say(words.copied());
    } catch {
      say(words.copyByHand());
    }
  }

  return (
    <div class={css.secret}>
      <div class="row">
        <Button primary onClick={copy}>
          {words.copy()}
        </Button>
        <Button onClick={() => setShown(!isShown)}>{isShown ? words.hide() : words.show()}</Button>
      </div>
      <p role="status">{said}</p>
      {isShown && (
        <>
          <input readOnly aria-label={words.link()} value={link} onFocus={(event) => event.currentTarget.select()} />
          <QrCode text={link} />
        </>
      )}
      <p class="hint">{words.onlyNow()}</p>
      {isLoopback(site) && <p class="hint">{words.localOnly()}</p>}
    </div>
  );
}
