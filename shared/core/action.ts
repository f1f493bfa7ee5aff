import * as z from 'zod';

export const LAMBDAS = [
  'spin',
  'answer',
  'wager',
  'draw-card',
  'tree-guess',
  'rooms',
  'library',
  'school',
  'socket',
] as const;
export type LambdaName = (typeof LAMBDAS)[number];
/** These serve the actions that name them. The others serve none. */
type MoveLambda = Exclude<LambdaName, 'library' | 'school' | 'socket'>;

/** Something a player or the host does to a room: `POST /rooms/{code}/{name}`. */
export interface Action<Body extends z.ZodType = z.ZodType> {
  lambda: MoveLambda;
  summary: string;
  body: Body;
  /** The host may make this move for a player: whenever the host sets the pace, or only where answers are aloud. */
  hostMay?: 'presenting' | 'aloud';
  /** For a side move that takes time to type, and means the same whatever has been asked meanwhile. */
  anyStep?: true;
}

const step = z.int().min(0).optional().describe('The step that the sender last saw. Any other step is refused.');

export function action<Shape extends z.ZodRawShape>(
  lambda: MoveLambda,
  summary: string,
  fields: Shape,
  hostMay?: Action['hostMay'],
): Action<z.ZodObject<Shape & { step: typeof step }, z.core.$strict>> {
  return { lambda, summary, body: z.strictObject({ ...fields, step }) as never, hostMay };
}

export type BodyOf<Spec extends Action> = z.output<Spec['body']>;
