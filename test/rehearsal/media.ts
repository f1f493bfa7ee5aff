import { randomBytes } from 'node:crypto';
import { CreateBucketCommand, GetObjectCommand, ListObjectsV2Command, S3Client } from '@aws-sdk/client-s3';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { bucketMedia } from '../../functions/aws/bucket-media.ts';
import { UPLOAD_SECONDS } from '../../functions/runtime/runtime.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { startDatabase } from '../support/dynalite.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { standIn } from './stand-in.ts';

/** S3 itself says AccessDenied. */
const BREAKS_POLICY = 'MalformedPOSTRequest';
const DECLARED = 4321;
const Bucket = 'media';
const s3 = new S3Client({ endpoint: standIn('REHEARSAL_S3') });
let database;
let api;
beforeAll(async () => {
  await s3.send(new CreateBucketCommand({ Bucket }));
  database = await startDatabase();
  api = startInstance(database.connect(), { media: bucketMedia(s3, Bucket) });
});
afterAll(() => database?.stop());

const ask = async (type = 'image/png', size = DECLARED) =>
  (await api.call('POST', '/media', { token: OWNER_KEY, body: { type, size } })).json;
const keys = async () => (await s3.send(new ListObjectsV2Command({ Bucket }))).Contents?.map(({ Key }) => Key) ?? [];
const read = (url) => s3.send(new GetObjectCommand({ Bucket, Key: url.slice(1) }));

/** As the editor does it: the fields first, and the file last. */
async function post({ url, fields }, file, changes = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...fields, ...changes })) body.append(name, value);
  body.append('file', file, 'answer-is-paris.png');
  const reply = await fetch(url, { method: 'POST', body });
  return { status: reply.status, code: /<Code>(\w+)</.exec(await reply.text())?.[1] };
}

async function expectRefusal(code, upload, { size = 8, changes = {} } = {}) {
  const before = await keys();
  expect((await post(upload, new Blob([new Uint8Array(size)]), changes)).code).toBe(code);
  expect(await keys()).toEqual(before);
}

it.each([1000, LIMITS.mediaBytes])('a file of %i bytes is kept whole, at its path on the site', async (size) => {
  const { url, upload } = await ask('audio/mpeg', size);
  const bytes = randomBytes(size);
  expect(await post(upload, new Blob([bytes], { type: 'audio/mpeg' }))).toEqual({ status: 204 });
  const { Body, ContentType } = await read(url);
  expect([ContentType, bytes.equals(await Body.transformToByteArray())]).toEqual(['audio/mpeg', true]);
});

it('a page is kept as the type that was signed, not the one it claims', async () => {
  const { url, upload } = await ask();
  expect(await post(upload, new Blob(['<p>'], { type: 'text/html' }))).toEqual({ status: 204 });
  expect((await read(url)).ContentType).toBe('image/png');
});

it.each([
  ['EntityTooLarge', DECLARED + 1],
  ['EntityTooSmall', 0],
])('%s refuses %i bytes', async (code, size) => {
  await expectRefusal(code, (await ask()).upload, { size });
});

it.each([{ 'Content-Type': 'text/html' }, { key: 'index.html' }])('a form with %o is refused', async (changes) => {
  await expectRefusal(BREAKS_POLICY, (await ask()).upload, { changes });
});

it('a form whose policy allows more than was signed is refused', async () => {
  const { upload } = await ask();
  const Policy = btoa(atob(upload.fields.Policy).replace(`,${DECLARED}]`, `,${2 * DECLARED}]`));
  await expectRefusal('SignatureDoesNotMatch', upload, { changes: { Policy } });
});

it("a form with another upload's signature is refused", async () => {
  const changes = { 'X-Amz-Signature': (await ask()).upload.fields['X-Amz-Signature'] };
  await expectRefusal('SignatureDoesNotMatch', (await ask()).upload, { changes });
});

it('a form that has run out of time is refused', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - (UPLOAD_SECONDS + 5) * 1000 });
  const { upload } = await ask().finally(() => vi.useRealTimers());
  await expectRefusal(BREAKS_POLICY, upload);
});

it('a file is deleted alone, and deleting it again is no fault', async () => {
  const { url, upload } = await ask();
  const before = await keys();
  expect(await post(upload, new Blob(['x']))).toEqual({ status: 204 });
  for (const _ of [1, 2]) await api.services.media.delete(url.slice(MEDIA_PATH.length));
  expect(await keys()).toEqual(before);
});
