import type { JSX } from 'preact';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/setup.ts';
import type { OptionsProps } from '../games/manifest.ts';
import { GAMES } from '../games/registry.ts';
import { Button } from '../parts/controls/Button.tsx';
import { withForAll } from './for-all.ts';

/** Warns that some of the players would only watch, and offers the options that let them play. */
export function Spectators({
  kind,
  players,
  options,
  change,
}: OptionsProps & { kind: GameKind; players: number }): JSX.Element {
  const { forAll, isSolo } = GAMES[kind];
  const spectators = forAll?.spectators;
  const warning =
    isSolo?.(options) && players > 1 ? words.soloOnly({ count: players - 1 }) : spectators?.warning(options, players);
  return (
    <>
      <p class="waiting" role="status">
        {warning}
      </p>
      {warning && spectators && (
        <Button onClick={() => change(withForAll(kind, options, true))}>{spectators.label()}</Button>
      )}
    </>
  );
}
