import { type Signal, signal } from '@preact/signals';
import type { ActionBodies } from '../../../shared/api/routes/table.ts';
import type { Problem } from '../../../shared/core/problem.ts';
import type { View } from '../../../shared/games/views.ts';
import words from '../../../shared/messages/en/site/room.ts';
import { attempt, client, showRefusal } from '../../api.ts';
import { withTeacherKey } from '../../teacher-key.ts';
import type { Connection } from './connection.ts';
import type { Once } from './once.ts';
import { dropSeat, type Pass } from './passes.ts';
import { createQueue } from './queue.ts';

export type Send = <Name extends keyof ActionBodies>(
  token: string,
  name: Name,
  body: ActionBodies[Name],
  step?: number,
  /** The seat that makes the move, on a shared device where several seats may move at once. */
  as?: string,
) => Promise<boolean>;

interface Stay {
  code: string;
  /** The token that the connection watches with. */
  token: string | undefined;
  pass: Signal<Pass>;
  connection: Connection;
  once: Once;
}

/** A host's action that the room has held back because it would end the game. */
export const wouldEnd: Signal<{ name: string; reason: string; goAhead(): Promise<boolean> } | null> = signal(null);

/** A host makes these in quick succession, and each must reach the room after the one before it. */
const IN_ORDER = ['rule', 'wager', 'next', 'undo'];

/** Moves that are refused only because what they were for has already happened, as when somebody else drew first. */
const OVERTAKEN = ['draw-card', 'wait', 'dismiss', 'hold-card', 'clear-card'];

/**
 * A refusal is not worth showing if the move was overtaken, or if the buzz that is sent when a player starts typing
 * arrived after that player's answer.
 */
function isMoot({ status }: Problem, name: string, sentLast: string | undefined): boolean {
  return status === 409 && (OVERTAKEN.includes(name) || (name === 'buzz' && sentLast !== name));
}

/** Sends a tab's moves, and shows a refusal as its sentence. */
export function createSender({ code, token, pass, connection, once }: Stay): Send {
  /** The latest move that each token has sent. */
  const latest = new Map<string, string>();
  const inTurn = createQueue();
  const send: Send = (sender, name, body, step, as) =>
    once(
      JSON.stringify([name, body, as]),
      async () => {
        latest.set(sender, name);
        const deliver = async (): Promise<void> => {
          const act = (key?: string): Promise<View> => client.act(code, sender, name, { ...body, step }, key);
          const reply = await (name === 'next-game' ? withTeacherKey(act) : act());
          // The reply to a seat on the host's device is that seat's view, not the host's.
          if (sender === token) connection.accept(reply);
          else await connection.reach(reply.version);
        };
        const waitsItsTurn = sender === pass.peek().hostToken && IN_ORDER.includes(name);
        const problem = await attempt(waitsItsTurn ? () => inTurn(deliver) : deliver);
        if (problem?.status === 401 && sender !== token) {
          pass.value = dropSeat(code, pass.peek(), sender);
          showRefusal(words.moved());
        } else if (problem?.code === 'ends_game') {
          const goAhead = (): Promise<boolean> => send(sender, name, { ...body, mayEnd: true }, step);
          wouldEnd.value = { name, reason: problem.detail, goAhead };
        } else if (problem?.code === 'stale_step' && name === 'undo') {
          showRefusal(words.notUndone());
        } else if (problem && !isMoot(problem, name, latest.get(sender))) showRefusal(problem.detail);
        // The screen offered a move that was not there, so it may be behind.
        if (problem && [401, 404, 409].includes(problem.status)) connection.resume();
        return !problem;
      },
      sender,
    );
  return send;
}
