import * as z from 'zod';

export const rosterSchema = z.object({
  names: z.array(z.string()).describe("In the list's order, forename first where it gives the two apart."),
  turned: z
    .array(z.string())
    .optional()
    .describe('The same names the other way round, if the list gives them in two parts.'),
  notes: z.array(z.string()).describe('What was left out, in sentences.'),
  encoding: z.string().optional().describe('For a text file that was not read as UTF-8: what it was read as.'),
});

export type Roster = z.output<typeof rosterSchema>;
