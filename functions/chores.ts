import { S3Client } from '@aws-sdk/client-s3';
import { bucketMedia } from './aws/bucket-media.ts';
import { readEnvironment, requestHandler } from './aws/environment.ts';
import { awsPlatform } from './aws/platform.ts';
import { createServices } from './instance/services.ts';
import { faultOf } from './runtime/problems.ts';
import { sweepUploads } from './teaching/sweep-uploads.ts';
import { tidySchool } from './teaching/tidy.ts';

const services = createServices(awsPlatform());
const media = bucketMedia(new S3Client({ requestHandler }), readEnvironment(process.env).MEDIA_BUCKET);

/** Runs once a day. The sweep waits for a tidy that succeeds, since a game that is yet to be filed needs its files. */
export async function handler(): Promise<void> {
  try {
    await tidySchool(services);
    services.log({ task: 'chores', deleted: await sweepUploads(services, media) });
  } catch (error) {
    for (const fault of error instanceof AggregateError ? error.errors : [error]) {
      services.log({ level: 'error', task: 'chores', ...faultOf(fault) });
    }
    // Lambda logs what is thrown, and the error's own message may quote a pupil.
    throw new Error('The daily chores failed.');
  }
}
