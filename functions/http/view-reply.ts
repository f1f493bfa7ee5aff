import type { AudienceView } from '../../shared/room/audience-schema.ts';
import { revisionOf } from '../../shared/room/ballot.ts';
import { Views } from '../../shared/room/view.ts';
import type { Viewer } from '../../shared/room/view-schema.ts';
import type { Room } from '../play/room.ts';
import type { Services } from '../services.ts';
import { digest } from '../store/secrets.ts';
import { compactJson } from './large-reply.ts';
import type { ApiRequest } from './request.ts';

/** A member's own part changes while the room does not, as when they answer. */
export function etagOf({ entry, state }: Room, viewer: Viewer, audience?: AudienceView): string {
  const own = audience ? `.${digest(JSON.stringify(audience), 6)}` : '';
  return `W/"${entry.id.slice(0, 4)}.${revisionOf(state)}.${viewer?.id ?? ''}${own}"`;
}

export function viewReply(
  request: ApiRequest,
  { now }: Services,
  room: Room,
  viewer: Viewer,
  audience?: AudienceView,
): Response {
  const text = new Views(room.state, { now: now(), bank: room.bank }).json(viewer, audience);
  return compactJson(request, text, { etag: etagOf(room, viewer, audience), vary: 'Authorization' });
}
