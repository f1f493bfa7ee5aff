import type * as z from 'zod';
import type { Action, LambdaName } from '../../core/action.ts';
import { LIMITS } from '../../core/limits.ts';
import { merged } from '../../core/lists.ts';
import { playerActions } from '../../games/registry.ts';
import {
  hostActions,
  joinRequest,
  judgeRequest,
  newRoomRequest,
  playAlongRequest,
  seatActions,
} from '../schemas/requests.ts';
import { BACKUP_ROUTES } from './backups.ts';
import { MATRIX_ROUTES } from './matrices.ts';
import { PACK_ROUTES } from './packs.ts';
import { REPORT_ROUTES } from './reports.ts';
import { SCHOOL_ROUTES } from './school.ts';
import { TREE_ROUTES } from './trees.ts';
import { WARM_ROUTES } from './warm.ts';

export const API_PREFIX = '/api/v1';

type RoomRole = 'player' | 'audience' | 'host';
export type SchoolRole = 'pupil' | 'teacher' | 'keyholder' | 'owner';

/** One row of the table that feeds the CDK app, the local server and the OpenAPI document. */
export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under `API_PREFIX`, with parameters in braces. */
  path: string;
  lambda: LambdaName;
  summary: string;
  /**
   * Whose token it takes. `hosts` is anyone who may open a room, which a site can limit to its teachers. The owner is a
   * `teacher`, and so is a classroom computer during its lesson. `keyholder` is a teacher on a device of their own.
   */
  access: 'anyone' | 'optional' | 'hosts' | RoomRole | SchoolRole;
  /** When a player's route takes the host's token too. */
  hostMay?: Action['hostMay'];
  body?: z.ZodType | 'file';
  /** Optional parameters, each with what it does. */
  query?: Record<string, string>;
  headers?: Record<string, string>;
  /** It is done once for an `Idempotency-Key`, which must be long enough to be a secret. Moves take any key. */
  once?: true;
  /** `LIMITS.moveBytes` unless given. */
  maxBytes?: number;
  /** A lower limit, for a request with no teacher's key. */
  guestBytes?: number;
}

const FIXED_ROUTES = {
  config: { method: 'GET', path: '/config', lambda: 'rooms', access: 'optional', summary: 'Where the socket is' },
  openapi: { method: 'GET', path: '/openapi.json', lambda: 'library', access: 'anyone', summary: 'This document' },
  createRoom: {
    method: 'POST',
    path: '/rooms',
    lambda: 'rooms',
    access: 'hosts',
    summary: 'Open a room',
    body: newRoomRequest,
    once: true,
    maxBytes: LIMITS.fileBytes,
    guestBytes: LIMITS.guestPackBytes,
  },
  join: {
    method: 'POST',
    path: '/rooms/{code}/players',
    lambda: 'rooms',
    access: 'anyone',
    summary: "Take a seat. In a class's room, a pupil's pass gives the same seat on any device",
    once: true,
    body: joinRequest,
  },
  view: {
    method: 'GET',
    path: '/rooms/{code}',
    lambda: 'rooms',
    access: 'optional',
    summary: "The caller's view",
    headers: { 'If-None-Match': 'The ETag of an earlier view. The reply is 304 if nothing has changed.' },
  },
  joinAudience: {
    method: 'POST',
    path: '/rooms/{code}/audience',
    lambda: 'rooms',
    access: 'anyone',
    summary: "Join the audience. In a class's room, a pupil's pass stands for the name",
    once: true,
    body: joinRequest,
  },
  audience: {
    method: 'GET',
    path: '/rooms/{code}/audience',
    lambda: 'rooms',
    access: 'anyone',
    summary: "The audience's leaders, and how it answered",
  },
  playAlong: {
    method: 'POST',
    path: '/rooms/{code}/play-along',
    lambda: 'answer',
    access: 'audience',
    summary: 'Answer the open question from the audience, or from another seat in a game that is played `together`',
    body: playAlongRequest,
  },
  ...REPORT_ROUTES,
  ...PACK_ROUTES,
  judge: {
    method: 'POST',
    path: '/judge',
    lambda: 'library',
    access: 'anyone',
    summary: 'Judge a typed answer',
    body: judgeRequest,
  },
  ...TREE_ROUTES,
  ...MATRIX_ROUTES,
  ...BACKUP_ROUTES,
  ...SCHOOL_ROUTES,
} satisfies Record<string, Route>;

export type FixedRouteName = keyof typeof FIXED_ROUTES;

const ACTION_HEADERS = {
  Device: 'The `device` that a socket gave in `watch`. It is not sent the view after this move if that is sealed.',
};

function actionRoutes(actions: Record<string, Action>, access: Route['access']): Record<string, Route> {
  return Object.fromEntries(
    Object.entries(actions).map(([name, spec]) => [
      name,
      { method: 'POST', path: `/rooms/{code}/${name}`, access, headers: ACTION_HEADERS, ...spec },
    ]),
  );
}

export const ACTION_ROUTES: Record<string, Route> = merged(
  actionRoutes(playerActions, 'player'),
  actionRoutes(seatActions, 'player'),
  actionRoutes(hostActions, 'host'),
);

export const ROUTES: Record<string, Route> = merged<Route>(FIXED_ROUTES, ACTION_ROUTES, WARM_ROUTES);

// An action's name is also its path, which a route of another name may already have.
merged(...Object.values(ROUTES).map((route) => ({ [`${route.method} ${route.path}`]: route })));

/** Answers unknown paths with a problem, and CORS preflights. */
export const FALLBACK_LAMBDA: LambdaName = 'rooms';

type Actions = typeof playerActions & typeof seatActions & typeof hostActions;
export type ActionBodies = { [Name in keyof Actions]: z.input<Actions[Name]['body']> };
