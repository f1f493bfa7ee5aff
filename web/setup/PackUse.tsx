import type { JSX } from 'preact';
import type { GameFit } from '../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/setup.ts';
import { findGame } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import type { Draft } from './use-draft.ts';

function sentences({ game, lacks, seats, use }: GameFit): (string | undefined)[] {
  const needs = findGame(game)?.asks?.needs?.({ title: titleOf(game), count: lacks });
  if (!use) return [needs ? words.ownLack({ needs }) : words.lacks({ count: lacks })];
  const enough = seats < LIMITS.seats ? words.enoughFor({ count: seats }) : undefined;
  return [use.summary, ...use.leftOut.map(({ why }) => why), enough, use.caveat];
}

/** Nobody expects choices of a built-in pack, so their absence goes unsaid. */
function aboutChoices({ plan: { options }, isOwnPack }: Draft): string | undefined {
  if (options.offerDecoys) return words.decoysOffered();
  return isOwnPack && options.offerDecoys === false ? words.decoysHidden() : undefined;
}

/** How many of the pack's questions the game will use, and why not the others. */
export function PackUse(draft: Draft): JSX.Element {
  const { reply, error } = draft.fit;
  const [first, ...rest] = reply ? [...sentences(reply), aboutChoices(draft)].filter(Boolean) : [error];
  return (
    <p class="hint" role="status">
      <b>{first}</b> {rest.join(' ')}
    </p>
  );
}
