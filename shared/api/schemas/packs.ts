import * as z from 'zod';
import { MEDIA_NAME } from '../../questions/media.ts';

export const sharingRequest = z.strictObject({
  shared: z
    .boolean()
    .describe('Anyone may play it, and so read its answers. A pack with no questions gets `pack_too_small`.'),
});

export const mediaRequest = z.strictObject({
  type: z.string().max(100).describe('Its media type.'),
  size: z.int().min(1).describe('In bytes.'),
  name: z.string().regex(MEDIA_NAME).optional().describe('The name that it had before, when a backup is restored.'),
});

export const uploadSchema = z.object({
  url: z.string().describe("What a question's `media.url` should be."),
  upload: z
    .object({ url: z.string(), fields: z.record(z.string(), z.string()) })
    .describe('Post a multipart form to this address: the fields, and then the file as `file`.'),
});

export const packFitSchema = z.object({
  games: z.array(
    z.object({
      game: z.string(),
      lacks: z.int().describe('How many more questions it needs for one player.'),
      seats: z.int().describe('How many players it has enough questions for.'),
    }),
  ),
});

export type Upload = z.output<typeof uploadSchema>;
export type PackFit = z.output<typeof packFitSchema>;
