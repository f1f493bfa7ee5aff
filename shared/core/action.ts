import * as z from 'zod';

export const LAMBDAS = ['spin', 'answer', 'wager', 'draw-card', 'tree-guess', 'rooms', 'library', 'socket'] as const;
export type LambdaName = (typeof LAMBDAS)[number];
/** These serve the actions that name them. `library` and `socket` serve none. */
type MoveLambda = Exclude<LambdaName, 'library' | 'socket'>;

/** Something a player or the host does to a room: `POST /rooms/{code}/{name}`. */
export interface Action<Body extends z.ZodType = z.ZodType> {
  lambda: MoveLambda;
  summary: string;
  body: Body;
}

const step = z.int().min(0).optional().describe('The step that the sender last saw. Any other step is refused.');

export function action<Shape extends z.ZodRawShape>(
  lambda: MoveLambda,
  summary: string,
  fields: Shape,
): Action<z.ZodObject<Shape & { step: typeof step }, z.core.$strict>> {
  return { lambda, summary, body: z.strictObject({ ...fields, step }) as never };
}

export type BodyOf<Spec extends Action> = z.output<Spec['body']>;
