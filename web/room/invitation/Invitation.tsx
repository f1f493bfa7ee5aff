import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/invitation.ts';
import { chunk } from '../../parts/page/lazy.tsx';
import { strong } from '../../parts/text/tags.tsx';
import * as css from './Invitation.module.css';
import { isLoopback, useSiteAddress } from './use-site-address.ts';

const qrCode = chunk(() => import('./QrCode.tsx'));

/** How to join: the address, the code, and both as a QR code. */
export function Invitation({ code }: { code: string }): JSX.Element {
  const site = useSiteAddress('/join');
  const QrCode = qrCode();
  return (
    <section class={`panel ${css.invitation}`} aria-label={words.howToJoin()}>
      <div class={css.qr}>{site && typeof QrCode !== 'string' && <QrCode text={`${site.href}#${code}`} />}</div>
      <p>{words.goTo({ address: site ? `${site.host}/join` : '', strong })}</p>
      <p class="headline">{code}</p>
      {site && isLoopback(site) && <p class="hint">{words.localOnly()}</p>}
    </section>
  );
}
