import { useEffect, useState } from 'preact/hooks';
import { siteConfig } from '../connection/config.ts';

/** The address at which other devices reach a page, once the server has said. */
export function useSiteAddress(path: string): URL | undefined {
  const [address, setAddress] = useState<URL>();
  useEffect(() => {
    void siteConfig()
      .catch(() => undefined)
      .then((config) => setAddress(new URL(path, config?.siteUrl ?? location.origin)));
  }, [path]);
  return address;
}

/** Whether only this computer can reach the address. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127\..*|\[::1\])$/.test(hostname);
}
