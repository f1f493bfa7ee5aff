import type { JSX } from 'preact';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/setup.ts';
import type { OptionsProps } from '../games/manifest.ts';
import { GAMES } from '../games/registry.ts';
import { Button } from '../parts/controls/Button.tsx';

/** Warns that some of the players would only watch, and offers the options that let them play. */
export function Spectators({
  kind,
  players,
  options,
  change,
}: OptionsProps & { kind: GameKind; players: number }): JSX.Element {
  const { forAll, solo } = GAMES[kind];
  const warning = solo && players > 1 ? words.soloOnly({ count: players - 1 }) : forAll?.warning(options, players);
  return (
    <>
      <p class="waiting" role="status">
        {warning}
      </p>
      {warning && forAll && <Button onClick={() => change({ ...options, ...forAll.options })}>{forAll.label()}</Button>}
    </>
  );
}
