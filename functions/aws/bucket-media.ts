import { DeleteObjectCommand, type S3Client } from '@aws-sdk/client-s3';
import { createPresignedPost } from '@aws-sdk/s3-presigned-post';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { type MediaStore, UPLOAD_SECONDS } from '../runtime/runtime.ts';

/** The key is the file's path on the site. */
function keyOf(name: string): string {
  return MEDIA_PATH.slice(1) + name;
}

/** The browser uploads straight to S3, which refuses any name, type or size other than what was signed. */
export function bucketMedia(client: S3Client, bucket: string): MediaStore {
  return {
    allowUpload: (name, type, size) =>
      createPresignedPost(client, {
        Bucket: bucket,
        Key: keyOf(name),
        Fields: { 'Content-Type': type },
        Conditions: [['content-length-range', 1, size]],
        Expires: UPLOAD_SECONDS,
      }),
    async delete(name) {
      await client.send(new DeleteObjectCommand({ Bucket: bucket, Key: keyOf(name) }));
    },
  };
}
