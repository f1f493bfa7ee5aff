import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';

export const sideSchema = z.enum(['yes', 'no']);

export const treeTextSchema = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.treeTextLength)
  .refine((text) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text), 'must be one line');

export const treeSettingsRequest = z.strictObject({
  title: treeTextSchema.optional(),
  frozen: z.boolean().optional().describe('A frozen tree does not learn.'),
});

export const rewordRequest = z.strictObject({ text: treeTextSchema });
