import { renderUnicodeCompact } from 'uqr';

export interface Addresses {
  url: string;
  networkUrl: string | undefined;
  /** Left out when the owner chose the key, so that it stays out of the logs. */
  ownerKey: string | undefined;
}

export function banner({ url, networkUrl, ownerKey }: Addresses): string {
  const owner = ownerKey ? `${url}/owner#${encodeURIComponent(ownerKey)}` : `${url}/owner (with PRIMETIME_OWNER_KEY)`;
  return [
    'Primetime is on the air.',
    '',
    `This computer  ${url}`,
    `Phones         ${networkUrl ?? 'cannot join, as the server is on no network'}`,
    `Owner's link   ${owner}`,
    ...(networkUrl ? ['', ...renderUnicodeCompact(networkUrl, { border: 2 }).split('\n')] : []),
    '',
  ].reduce((text, line) => `${text}\n${line && `  ${line}`}`, '');
}
