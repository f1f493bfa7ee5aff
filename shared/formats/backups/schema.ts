import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { saying } from '../../core/parse.ts';
import { sideSchema, treeTextSchema } from '../../games/twenty-questions/contract.ts';
import words from '../../messages/en/server/formats/trees.ts';
import { packSchema } from '../../questions/schema.ts';

/** Room for a pack or tree of the largest size with its settings, within what a Lambda takes. */
export const BACKUP_BYTES: number = LIMITS.fileBytes + 1024 * 1024;

export const libraryIdSchema = z.string().regex(/^[\w-]{1,100}$/, saying(words.badId()));

/** Milliseconds since 1970, up to the last that a `Date` holds. */
export const timeSchema = z.int().min(0).max(8.64e15);
export const countSchema = z.int().min(0).max(1e12);

export const packBackupSchema = z.object({
  savedAt: timeSchema.describe('When its questions were last saved.'),
  shared: z.boolean(),
  pack: packSchema,
});

export const treeBackupSchema = z.object({
  title: treeTextSchema,
  frozen: z.boolean(),
  settingsAt: timeSchema.describe('When it was last renamed, frozen or thawed, or 0.'),
  wins: countSchema,
  losses: countSchema,
  file: z.string().min(1).describe('The tree as text.'),
  lessons: z
    .array(z.object({ place: countSchema.describe('In preorder, from 0.'), at: timeSchema, side: sideSchema }))
    .describe('The questions that players taught.'),
});

export const restoredSchema = z.object({
  outcome: z.enum(['added', 'updated', 'unchanged']),
  kept: z.boolean().describe("Some or all of the backup was left out, because this install's differs."),
});

export type PackBackup = z.output<typeof packBackupSchema>;
export type TreeBackup = z.output<typeof treeBackupSchema>;
export type Restored = z.output<typeof restoredSchema>;
