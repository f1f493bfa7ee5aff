import * as z from 'zod';
import { action } from '../../core/action.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { saying } from '../../core/parse.ts';
import { isBlank, responseFields } from '../../games/common/contract.ts';
import { GAMES } from '../../games/registry.ts';
import { treeTextSchema } from '../../games/twenty-questions/contract.ts';
import { SPELLINGS } from '../../judge/contract/key.ts';
import words from '../../messages/en/server/fields.ts';
import { packSchema, questionSchema, writtenPackSchema } from '../../questions/schema.ts';
import { CHARACTERS } from '../../room/seats/characters.ts';
import { nameSchema } from '../../room/seats/name.ts';

const show = {
  game: z.enum(Object.keys(GAMES)),
  options: z.record(z.string(), z.unknown()).optional().describe("The game's options: see its `…Options` schema."),
};

const shows = z
  .array(z.strictObject(show))
  .max(LIMITS.lineUp)
  .describe('The shows to follow this one. To go on, send the first to `next-game`, with the rest as its `lineUp`.');
const lineUp = shows.optional();

const gameChoice = {
  ...show,
  pack: z
    .union([z.string().max(100), writtenPackSchema])
    .optional()
    .describe("A whole pack, or a pack's id."),
};

export const newRoomRequest = z.strictObject({
  ...gameChoice,
  lineUp,
  players: z.array(nameSchema).optional(),
  seen: z
    .array(z.uint32())
    .max(LIMITS.seenQuestions)
    .optional()
    .describe("The fingerprints of questions that the host's earlier rooms used, oldest first. Others are preferred."),
  afresh: z.boolean().optional().describe("If true, neither `seen` nor a teacher's earlier rooms count."),
  class: z.string().max(100).optional().describe("One of the teacher's classes, whose gradebook gets the marks."),
});

export const gameFitRequest = z.strictObject(gameChoice);

export const joinRequest = z.strictObject({
  name: nameSchema.optional().describe(`Needed, unless a pupil sends their pass. ${nameSchema.description}`),
});

export const playAlongRequest = z
  .strictObject({
    question: z.string().max(40).describe("The open question's id."),
    ...responseFields,
  })
  .refine((answer) => !isBlank(answer), saying(words.response()));

const { answer, accept, decoys, exact, tolerance } = questionSchema.shape;

export const judgeRequest = z.object({
  answer,
  accept,
  decoys,
  exact,
  tolerance,
  language: packSchema.shape.language,
  spelling: z.enum(SPELLINGS).optional().describe('`lenient` also takes what a young child writes by ear.'),
  text: z.string().max(LIMITS.questionLength).optional().describe('The question.'),
  response: z.string().max(LIMITS.answerLength),
});

export const treeSettingsRequest = z.strictObject({
  title: treeTextSchema.optional(),
  frozen: z.boolean().optional().describe('While it is frozen, it does not learn.'),
});

export const rewordRequest = z.strictObject({ text: treeTextSchema });

const player = z.string().max(40);
const seatOrMember = {
  player: z.string().max(LIMITS.nameCodeUnits).describe("A seat's id, or an audience member's id or name."),
  inAudience: z.boolean().optional().describe("Look in the audience alone, for a name that reads like a seat's id."),
};
const team = z.string().max(40);
const SKILLS = ['easy', 'medium', 'hard'] as const;
const skill = z.union([z.enum(SKILLS), z.literal([1, 2, 3]).transform((level) => at(SKILLS, level - 1))]);
const token = z
  .string()
  .regex(/^[\w-]{8,128}$/, saying(words.token()))
  .describe('A random token that the other device has made up, and will send from now on.');

const mayEnd = z.boolean().optional().describe('If false, it gets `ends_game` rather than end the game.');

/** What a player may do in any game's room. */
export const seatActions = {
  'pick-character': action('rooms', 'Pick a character, in the lobby', { character: z.enum(CHARACTERS) }),
};

export const hostActions = {
  start: action('rooms', 'Start the game', {}),
  'next-round': action('rooms', 'End this round now', { mayEnd }),
  skip: action('rooms', 'Close the current prompt as a time-out would, or pass an idle turn on', {
    mayEnd,
    cardFirst: z.boolean().optional().describe('If true, and a card hides the question, only the card is taken down.'),
  }),
  next: action('rooms', "Move a presented show on: show the open question's answer, or leave what is held", { mayEnd }),
  'tie-break': action('rooms', 'Put one more question to those who share the lead after the last one', {}),
  standings: action('rooms', 'Put the standings of a presented show up, with no clock running, or take them down', {
    show: z.boolean().default(true),
  }),
  'add-time': action('rooms', 'Give a game that has `minutes` more of them', { minutes: z.number().gt(0).max(120) }),
  'read-aloud': action('rooms', "Have each question's clock wait while the big screen reads it aloud, or stop", {
    on: z.boolean().default(true),
    screen: z
      .string()
      .max(40)
      .optional()
      .describe("Any name for the screen that reads, so that the host's others keep quiet."),
  }),
  reading: action('rooms', "Say when the open question's reading will end. It does nothing once that is over", {
    question: z.string().max(40).describe("The open question's id."),
    seconds: z.number().min(0).max(60).describe('From now. 0 if it has ended.'),
  }),
  'hold-card': action('rooms', 'Keep the card before a question up, with no clock running, until it is dismissed', {}),
  'clear-card': action('rooms', 'Take the cards before a question off every screen', {}),
  end: action('rooms', 'End the game with the scores as they are', {}),
  'next-game': {
    ...action('rooms', 'Go back to the lobby with the same seats, and the same pack by default', {
      ...gameChoice,
      lineUp,
    }),
    maxBytes: LIMITS.fileBytes,
    guestBytes: LIMITS.guestPackBytes,
    headers: { 'Owner-Key': "A teacher's key, for a pack that is large or not shared." },
  },
  'line-up': action('rooms', 'Change the shows that are to follow this one', { shows }),
  'end-evening': action('rooms', 'End the evening with a champion and awards. The next game begins another', {}),
  pause: action('rooms', 'Stop every clock', {}),
  resume: action('rooms', 'Start the clocks again', {}),
  undo: action('rooms', "Take back one step of play, or a player's removal", {}),
  rule: action('rooms', 'Give or reverse a verdict, for every answer equal to this one, or mark one given aloud', {
    player: seatOrMember.player.describe("A seat's id, even a removed one's, or an audience member's id or name."),
    right: z.boolean().nullable().describe('Null takes away the mark for an answer given aloud.'),
    question: z.string().max(40).optional().describe("Of any game that has a report. By default the player's latest."),
  }),
  adjust: action('rooms', "Change a player's or a team's score", { player, by: z.int().min(-1e9).max(1e9) }),
  remove: action('rooms', 'Remove a player or an audience member, who may join again', { ...seatOrMember, mayEnd }),
  'bring-back': action('rooms', 'Give a removed player their seat, score and marks back', {
    player,
    as: player
      .optional()
      .describe(
        'The seat that they have taken since, by default one with the same name. Its token then plays for the old seat.',
      ),
  }),
  lock: action('rooms', 'Stop anyone joining, or let them again', { locked: z.boolean().default(true) }),
  'add-bot': action('rooms', 'Seat a bot', { skill: skill.default('medium') }),
  'extra-time': action('rooms', "Add to each of one player's clocks, unseen by the others", {
    player,
    seconds: z.int().min(0).max(600),
  }),
  help: action('rooms', 'Offer one player choices for the questions that the others must type, or stop', {
    player,
    choices: z.boolean().default(true),
  }),
  'hand-over': action('rooms', "Give a seat or an audience member's place to a new device", { ...seatOrMember, token }),
  'add-console': action('rooms', 'Let another device act as the host', { token }),
  'rename-team': action('rooms', 'Rename a team', { team, name: nameSchema }),
  'move-player': action('rooms', 'Move a player to another team', { player, team }),
  'clear-audience': action(
    'rooms',
    'Remove the whole audience, with its scores and answers. Undo does not bring it back',
    {},
  ),
};

export type PlayAlong = z.input<typeof playAlongRequest>;
export type GameRequest = z.output<z.ZodObject<typeof gameChoice & { lineUp: typeof lineUp }>>;
