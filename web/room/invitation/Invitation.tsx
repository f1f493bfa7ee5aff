import type { JSX } from 'preact';
import { chunk } from '../../parts/page/lazy.tsx';
import * as css from './Invitation.module.css';
import { useSiteAddress } from './use-site-address.ts';

const qrCode = chunk(() => import('./QrCode.tsx'));
const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/** How to join: the address, the code, and both as a QR code. */
export function Invitation({ code }: { code: string }): JSX.Element {
  const site = useSiteAddress('/join');
  const QrCode = qrCode();
  return (
    <section class={`panel ${css.invitation}`} aria-label="How to join">
      <div class={css.qr}>{site && typeof QrCode !== 'string' && <QrCode text={`${site.href}#${code}`} />}</div>
      <p>
        Scan, or go to <strong>{site && `${site.host}/join`}</strong> and enter
      </p>
      <p class="headline">{code}</p>
      {site && LOOPBACK.test(site.hostname) && (
        <p class="hint">This address works only on this computer. For phones, serve Primetime on your network.</p>
      )}
    </section>
  );
}
