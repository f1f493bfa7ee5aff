import * as z from 'zod';

const standing = {
  score: z.number(),
  rank: z.int().describe('From 1. Equal scores share a rank.'),
};

const leaderboardSchema = z.object({
  size: z.int().describe('How many are in the audience.'),
  leaders: z
    .array(z.object({ id: z.string(), name: z.string(), ...standing }))
    .describe('The ten best, of those who have scored.'),
});

export const audienceViewSchema = leaderboardSchema
  .extend({
    name: z.string(),
    ...standing,
    open: z
      .object({
        question: z.string().describe('Its id, for `play-along`.'),
        worth: z.number().describe('What a right answer gains.'),
        until: z
          .number()
          .nullable()
          .describe('It stays open at least until then, unless the host skips. Null while paused.'),
        response: z.string().nullable().describe("The caller's answer, once it is in. For a choice, its text."),
      })
      .nullable()
      .describe('The question that the audience may answer.'),
    last: z
      .object({ question: z.string(), response: z.string(), right: z.boolean(), points: z.number() })
      .nullable()
      .describe("The caller's verdict on the latest closed question. Null if they did not answer it."),
  })
  .describe("In an audience member's view alone.");

export const audienceSummarySchema = leaderboardSchema.extend({
  last: z
    .object({
      question: z.string(),
      answered: z.int(),
      right: z.int(),
      responses: z
        .array(z.object({ response: z.string(), count: z.int(), right: z.boolean() }))
        .describe('The eight commonest, leaving out any that is obscene.'),
    })
    .nullable()
    .describe('How the audience answered the latest closed question.'),
});

export type AudienceView = z.output<typeof audienceViewSchema>;
export type AudienceSummary = z.output<typeof audienceSummarySchema>;
