import * as z from 'zod';

const listed = z.object({ id: z.string(), title: z.string(), frozen: z.boolean() });

export const treeListSchema = z.object({ trees: z.array(listed) });

export const treeSummarySchema = listed.extend({
  builtIn: z.boolean(),
  things: z.int(),
  lessons: z.int().describe('How many of its questions players taught.'),
  wins: z.int(),
  losses: z.int(),
});

const nodeSchema = z.object({
  id: z.string(),
  kind: z.enum(['question', 'thing']),
  text: z.string(),
  things: z.int().describe('How many things are at or below it.'),
  lesson: z
    .object({ at: z.number(), reply: z.enum(['yes', 'no']), thing: z.string() })
    .optional()
    .describe('For a question that a player taught.'),
});

export const nodeListSchema = z.object({ nodes: z.array(nodeSchema), total: z.int() });

export const nodePageSchema = z.object({
  node: nodeSchema,
  yes: nodeSchema.optional(),
  no: nodeSchema.optional(),
  depth: z.int(),
  path: z
    .array(z.object({ id: z.string(), text: z.string(), reply: z.enum(['yes', 'no']) }))
    .describe('The last steps to it.'),
});

export type TreeList = z.output<typeof treeListSchema>;
export type TreeSummary = z.output<typeof treeSummarySchema>;
export type NodeView = z.output<typeof nodeSchema>;
export type NodeList = z.output<typeof nodeListSchema>;
export type NodePage = z.output<typeof nodePageSchema>;
