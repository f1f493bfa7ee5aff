import type { JSX } from 'preact';
import type { GameFit } from '../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/setup.ts';
import type { Loaded } from '../parts/requests/use-reply.ts';

function sentences({ lacks, seats, use }: GameFit): (string | undefined)[] {
  if (!use) return [words.lacks({ count: lacks })];
  const enough = seats < LIMITS.seats ? words.enoughFor({ count: seats }) : undefined;
  return [use.summary, ...use.leftOut.map(({ why }) => why), enough, use.caveat];
}

/** How many of the pack's questions the game will use, and why not the others. */
export function PackUse({ fit: { reply, error } }: { fit: Loaded<GameFit | undefined> }): JSX.Element {
  const [first, ...rest] = reply ? sentences(reply).filter(Boolean) : [error];
  return (
    <p class="hint" role="status">
      <b>{first}</b> {rest.join(' ')}
    </p>
  );
}
