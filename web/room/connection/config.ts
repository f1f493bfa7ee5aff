import { Client } from '../../../shared/api/client.ts';
import type { Config } from '../../../shared/api/schemas/replies.ts';
import { client } from '../../api.ts';

/** For background requests, which are repeated on their own schedule and never say "still trying". */
export const quietClient: Client = new Client({ url: '', attempts: 1 });

let request: Promise<Config> | undefined;

export function siteConfig(): Promise<Config> {
  request ??= client.config().catch((error: unknown) => {
    request = undefined;
    throw error;
  });
  return request;
}
