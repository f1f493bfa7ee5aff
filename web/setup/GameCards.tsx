import type { JSX } from 'preact';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/setup.ts';
import { GameArt } from '../games/GameArt.tsx';
import { GAMES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import * as css from './GameCards.module.css';

export function GameCards({ pick }: { pick(kind: GameKind): void }): JSX.Element {
  return (
    <div class={css.cards}>
      {Object.entries(GAMES).map(([kind, { blurb }]) => (
        <button key={kind} type="button" class="panel" onClick={() => pick(kind as GameKind)}>
          <GameArt game={kind} />
          <strong>{titleOf(kind)}</strong>
          <span class="hint">{blurb()}</span>
          <span class="button primary">{words.play()}</span>
        </button>
      ))}
    </div>
  );
}
