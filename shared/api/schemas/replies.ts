import * as z from 'zod';
import { PROBLEM_CODES } from '../../core/problem.ts';

export const problemSchema = z.object({
  status: z.int(),
  code: z.enum(PROBLEM_CODES),
  title: z.string(),
  detail: z.string().describe('A sentence for a person.'),
});

export const configSchema = z.object({
  socketUrl: z.string().describe('Absolute, or relative to the site.'),
  siteUrl: z.string().optional().describe("Where other devices reach the site, when that is not the caller's address."),
  rooms: z
    .enum(['anyone', 'owner'])
    .describe('Who may open rooms. `owner` includes the teachers whom the owner has invited.'),
  owner: z.boolean().describe('Whether the request carried the owner key.'),
  // The commands check this reply, and a site that runs an earlier release has no such field.
  teacher: z
    .boolean()
    .default(false)
    .describe("Whether it carried a teacher's key, which the owner key and a lesson's key are too."),
});

export const seatSchema = z.object({ id: z.string(), name: z.string(), token: z.string() });

export const newRoomSchema = z.object({ code: z.string(), hostToken: z.string(), players: z.array(seatSchema) });

export const packListSchema = z.object({
  packs: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      size: z.int(),
      builtIn: z.boolean(),
      shared: z.boolean(),
      etag: z.string().optional().describe("A saved pack's ETag. Only the teacher whose pack it is gets it."),
    }),
  ),
  owner: z.boolean().describe('The owner key was accepted.'),
  teacher: z.boolean().describe("A teacher's key was accepted, so none of that teacher's packs is left out."),
});

export const judgementSchema = z.object({
  right: z.boolean(),
  reason: z.string(),
  near: z.boolean().describe('Wrong, but close enough for a host to look at.'),
});

export const warmedSchema = z.object({
  functions: z.array(z.string()).describe("Those that this room's game uses, each of which has a route like this one."),
});

export type Config = z.output<typeof configSchema>;
export type SeatGrant = z.output<typeof seatSchema>;
export type NewRoom = z.output<typeof newRoomSchema>;
export type PackList = z.output<typeof packListSchema>;
export type Warmed = z.output<typeof warmedSchema>;
