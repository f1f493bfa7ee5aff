import * as z from 'zod';
import { type Envelope, envelopeSchema } from '../room/views/schema.ts';
import { GAME_LIST } from './list.ts';

export type GameView = z.output<(typeof GAME_LIST)[number]['viewSchema']>;
export type GameKind = GameView['kind'];
export type View<Game = GameView | null> = Envelope & { game: Game };

// This builds each game's schema, so it is kept out of the registry, which every Lambda loads.
const gameSchemas = GAME_LIST.map((game) => game.viewSchema.unwrap()) as unknown as [z.ZodObject];

export const viewSchema = envelopeSchema.extend({ game: z.discriminatedUnion('kind', gameSchemas).nullable() });
