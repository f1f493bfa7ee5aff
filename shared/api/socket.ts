import type { Problem } from '../core/problem.ts';
import type { View } from '../games/views.ts';

export type ClientMessage = { type: 'watch'; code: string; token?: string; device?: string } | { type: 'ping' };

export type ServerMessage = { type: 'view'; view: View } | { type: 'problem'; problem: Problem } | { type: 'pong' };
