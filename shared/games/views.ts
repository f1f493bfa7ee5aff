import * as z from 'zod';
import { type Envelope, envelopeSchema } from '../room/views/schema.ts';
import { highLowViewSchema } from './high-low/view-schema.ts';
import { jeopardyViewSchema } from './jeopardy/view-schema.ts';
import { millionaireViewSchema } from './millionaire/view-schema.ts';
import { twentyQuestionsViewSchema } from './twenty-questions/view-schema.ts';
import { wheelViewSchema } from './wheel/view-schema.ts';

// Apart from the games' registry, so that only the OpenAPI document pays for building these schemas.
const gameViewSchema = z.discriminatedUnion('kind', [
  wheelViewSchema,
  jeopardyViewSchema,
  millionaireViewSchema,
  highLowViewSchema,
  twentyQuestionsViewSchema,
]);

export const viewSchema = envelopeSchema.extend({ game: gameViewSchema.nullable() });

export type GameView = z.output<typeof gameViewSchema>;
export type GameKind = GameView['kind'];
export type View<Game = GameView | null> = Envelope & { game: Game };
