import * as z from 'zod';
import { MEDIA_NAME } from '../../questions/media.ts';

export const sharingRequest = z.strictObject({
  shared: z
    .boolean()
    .describe('Anyone may play it, and so read its answers. A pack with no questions gets `pack_too_small`.'),
});

export const copyRequest = z.strictObject({ link: z.string().max(200).describe("The secret of a pack's link.") });

export const mediaRequest = z.strictObject({
  type: z.string().max(100).describe('Its media type.'),
  size: z.int().min(1).describe('In bytes. The form takes no more.'),
  name: z
    .string()
    .regex(MEDIA_NAME)
    .optional()
    .describe('Owner key only. The name that it had before a backup. With no `teacher`, the file is kept for good.'),
  teacher: z
    .string()
    .max(100)
    .optional()
    .describe('Owner key only. The id of the teacher whose file it is. It counts towards their quota, even past it.'),
});

export const uploadSchema = z.object({
  url: z.string().describe("What a question's `media.url` should be."),
  upload: z
    .object({ url: z.string(), fields: z.record(z.string(), z.string()) })
    .describe('Post a multipart form to this address: the fields, and then the file as `file`.'),
});

const useSchema = z.object({
  count: z.int().describe('How many of the questions one game deals. Millionaire: the most for each player.'),
  summary: z.string(),
  leftOut: z.array(z.object({ reason: z.string(), count: z.int(), why: z.string() })),
  caveat: z.string().optional().describe('What may end a round before its questions do.'),
});

export const gameFitSchema = z.object({
  game: z.string(),
  lacks: z.int().describe('How many more questions it needs for one player.'),
  seats: z.int().describe('How many players it has enough questions for.'),
  use: useSchema.optional().describe('Absent if the pack cannot fill the game, or the game asks no questions.'),
});

export const packFitSchema = z.object({ games: z.array(gameFitSchema) });

export type MediaRequest = z.output<typeof mediaRequest>;
export type Upload = z.output<typeof uploadSchema>;
export type GameFit = z.output<typeof gameFitSchema>;
export type PackFit = z.output<typeof packFitSchema>;
