import type { AudienceView } from '../../../shared/room/audience/schema.ts';
import { revisionOf } from '../../../shared/room/state/ballot.ts';
import type { Viewer } from '../../../shared/room/views/schema.ts';
import type { Services } from '../../instance/services.ts';
import { type Room, viewsOf } from '../../play/room.ts';
import { digest } from '../../store/table/secrets.ts';
import { compactJson } from '../large-reply.ts';
import type { ApiRequest } from '../request.ts';

/**
 * An audience member's ETag covers their own part of the view, which changes when they answer though the room does not.
 */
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
  const text = viewsOf(room, now()).json(viewer, audience);
  return compactJson(request, text, { etag: etagOf(room, viewer, audience), vary: 'Authorization' });
}
