import type { JSX } from 'preact';
import type { GameFit } from '../../shared/api/schemas/packs.ts';
import words from '../../shared/messages/en/site/pack-fit.ts';
import { titleOf } from '../games/title.ts';

/** Why each game leaves out some of a pack's questions, if any does. */
export function Reasons({ fits, open }: { fits: GameFit[]; open?: boolean }): JSX.Element | null {
  const partial = fits.flatMap(({ game, use }) => (use?.leftOut.length ? { game, ...use } : []));
  if (partial.length === 0) return null;
  return (
    <details class="hint" open={open}>
      <summary>{words.leftOut()}</summary>
      {partial.map(({ game, leftOut }) => (
        <p key={game}>
          <b>{words.gameLabel({ title: titleOf(game) })}</b> {leftOut.map(({ why }) => why).join(' ')}
        </p>
      ))}
    </details>
  );
}
