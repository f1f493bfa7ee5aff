// What `primetime/cdk` exports. It runs as dist/lib/cdk.js.
import { fileURLToPath } from 'node:url';
import type { Construct } from 'constructs';
import { Primetime as FromFolder, type PrimetimeProps as FromFolderProps } from './primetime.ts';

export { hashSecret as hashOwnerKey } from '../../functions/store/table/secrets.ts';
export type { DeploySettings } from './settings.ts';

export type PrimetimeProps = Omit<FromFolderProps, 'dist'>;

/** The whole product, for any stack, with the site and the Lambdas that came in this package. */
export class Primetime extends FromFolder {
  constructor(scope: Construct, id: string, props: PrimetimeProps) {
    super(scope, id, { ...props, dist: fileURLToPath(new URL('..', import.meta.url)) });
  }
}
