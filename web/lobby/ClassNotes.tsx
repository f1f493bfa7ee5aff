import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/class-room.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { bdi, strong } from '../parts/text/tags.tsx';
import { classOfRoom } from '../teacher/lists.ts';

/** In a class's room, how its pupils join and where their marks go. */
export function ClassNotes({ code, invites }: { code: string; invites: boolean }): JSX.Element | null {
  const { reply: found } = useReply(() => classOfRoom(code), [code]);
  if (!found) return null;
  return (
    <>
      {invites && <p>{words.howToJoin({ strong })}</p>}
      <p class="hint">{words.marksGoTo({ name: found.name, bdi })}</p>
    </>
  );
}
