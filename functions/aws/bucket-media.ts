import type { S3Client } from '@aws-sdk/client-s3';
import { createPresignedPost } from '@aws-sdk/s3-presigned-post';
import { LIMITS } from '../../shared/core/limits.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { type MediaStore, UPLOAD_SECONDS } from '../runtime/runtime.ts';

/** The browser uploads straight to S3, which refuses any name, type or size other than what was signed. */
export function bucketMedia(client: S3Client, bucket: string): MediaStore {
  return {
    allowUpload: (name, type) =>
      createPresignedPost(client, {
        Bucket: bucket,
        // The key is the file's path on the site.
        Key: MEDIA_PATH.slice(1) + name,
        Fields: { 'Content-Type': type },
        Conditions: [['content-length-range', 1, LIMITS.mediaBytes]],
        Expires: UPLOAD_SECONDS,
      }),
  };
}
