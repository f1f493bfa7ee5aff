import { S3Client } from '@aws-sdk/client-s3';
import { requestHandler, type SiteEnvironment } from './aws/environment.ts';
import { adaptHttp } from './aws/http-adapter.ts';
import { createSiteApp } from './aws/site-app.ts';

// By default the SDK adds a checksum parameter to each signed link, which a browser cannot use.
const client = new S3Client({
  requestHandler,
  requestChecksumCalculation: 'WHEN_REQUIRED',
  responseChecksumValidation: 'WHEN_REQUIRED',
});

export const handler = adaptHttp(createSiteApp(client, process.env as SiteEnvironment));
