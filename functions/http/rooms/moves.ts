import type * as z from 'zod';
import { ACTION_ROUTES, type Route } from '../../../shared/api/routes/table.ts';
import type { LambdaName } from '../../../shared/core/action.ts';
import type { Services } from '../../instance/services.ts';
import type { Move } from '../../play/plan.ts';
import { deviceOf } from '../../runtime/watchers.ts';
import { receiptFor } from '../../store/rooms/receipts.ts';
import { randomId } from '../../store/table/secrets.ts';
import type { Principal } from '../access.ts';
import { type Handler, type Handlers, inRoom } from '../request.ts';
import { viewReply } from './view-reply.ts';

/** Turns an action's fields into what the room takes, for one whose fields will not do as they are. */
type Prepare = (
  fields: never,
  services: Services,
  principal: Principal,
) => Promise<{ body?: unknown; choice?: Move['choice'] }>;

export function actionHandler(action: string, prepare?: Prepare): Handler {
  const route = ACTION_ROUTES[action] as Route & { body: z.ZodType<{ step?: number }> };
  return inRoom(async (request, services, caller, principal) => {
    const { arrivedAt, token = '' } = request;
    const { viewer } = caller;
    const { step, ...fields } = await request.largeBody(route.body, services);
    // A move with no key is given a random one. If the store's reply to its write is lost, the retry finds that receipt
    // and does not play it twice.
    const key = request.idempotencyKey();
    const receipt = receiptFor(token, key ?? randomId(), [action, step, fields]);
    const { body = fields, choice } = (await prepare?.(fields as never, services, principal)) ?? {};
    const seat = viewer?.role === 'player' ? viewer.id : null;
    const command = { type: 'act', seat, action, body, step, arrivedAt } as const;
    const device = deviceOf(token, request.http.header('device'));
    const move = { command, receipt, isKeyed: key !== undefined, choice, device };
    const room = await services.rooms.play({ caller, arrivedAt, move });
    return viewReply(request, services, room, viewer);
  });
}

/** The actions that the route table gives to one Lambda. */
export function moveHandlers(lambda: LambdaName): Handlers {
  const names = Object.keys(ACTION_ROUTES).filter((name) => ACTION_ROUTES[name]?.lambda === lambda);
  return Object.fromEntries(names.map((name) => [name, actionHandler(name)]));
}
