// What `primetime/client` exports.

export type { Problem, ProblemCode } from '../core/problem.ts';
export type { GameKind, GameView, View } from '../games/views.ts';
export type { Pack } from '../questions/schema.ts';
export type { AudienceSummary } from '../room/audience/schema.ts';
export { ApiError, Client, type GameChoice, type TaggedView } from './client.ts';
export type { ActionBodies } from './routes/table.ts';
export type { Config, NewRoom, PackList, SeatGrant } from './schemas/replies.ts';
export type { PlayAlong } from './schemas/requests.ts';
export type { ClientMessage, ServerMessage } from './socket.ts';
export type { Call, TransportOptions } from './transport.ts';
