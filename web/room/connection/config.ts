import type { Config } from '../../../shared/api/schemas/replies.ts';
import { client } from '../../api.ts';

let request: Promise<Config> | undefined;

export function siteConfig(): Promise<Config> {
  request ??= client.config().catch((error: unknown) => {
    request = undefined;
    throw error;
  });
  return request;
}
