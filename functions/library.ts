import { S3Client } from '@aws-sdk/client-s3';
import { bucketMedia } from './aws/bucket-media.ts';
import { readEnvironment } from './aws/environment.ts';
import { httpLambda } from './aws/http-lambda.ts';
import { libraryHandlers } from './http/library/handlers.ts';

const media = bucketMedia(new S3Client(), readEnvironment(process.env).MEDIA_BUCKET);

export const handler = httpLambda(libraryHandlers, { media });
