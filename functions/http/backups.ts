import type * as z from 'zod';
import { parseRequest } from '../../shared/core/parse.ts';
import { BACKUP_BYTES, libraryIdSchema } from '../../shared/formats/backups/schema.ts';
import words from '../../shared/messages/en/server/packs.ts';
import requestWords from '../../shared/messages/en/server/requests.ts';
import { say } from '../../shared/messages/message.ts';
import { largeReply } from './large-reply.ts';
import { type ApiRequest, refuseSize } from './request.ts';

// What the library's backup routes share with the school's.

/** A backup that is too large to restore is refused now, while the owner still has the original. */
export function backupReply(request: ApiRequest, backup: object): Promise<Response> {
  const text = JSON.stringify(backup);
  if (Buffer.byteLength(text) > BACKUP_BYTES) refuseSize(BACKUP_BYTES, requestWords.backupTooLarge);
  return largeReply(request, { body: text, type: 'application/json' }, words.backupTooLarge());
}

export function idToRestore(request: ApiRequest, schema: z.ZodType<string> = libraryIdSchema): string {
  return parseRequest(schema, request.param('id'), say(requestWords.idInPath()));
}
