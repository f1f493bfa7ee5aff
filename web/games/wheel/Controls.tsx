import type { JSX } from 'preact';
import type { WheelView } from '../../../shared/games/wheel/view-schema.ts';
import words from '../../../shared/messages/en/site/games/wheel/screens.ts';
import type { PlayerView } from '../../../shared/room/views/schema.ts';
import { useFocus } from '../quiz/keyboard.ts';
import { WagerForm } from '../quiz/WagerForm.tsx';
import type { ScreenProps } from '../screen.ts';
import * as css from './Screen.module.css';

interface ControlsProps {
  game: WheelView;
  mover: PlayerView;
  act: ScreenProps['act'];
}

/** The controls for a spin, a token or a wager. Picks are made on the board, and answers have their own form. */
export function Controls({ game, mover, act }: ControlsProps): JSX.Element | null {
  const first = useFocus<HTMLButtonElement>();

  if (game.phase === 'spin') {
    return (
      <button
        ref={first}
        type="button"
        class={`button primary big ${css.spin}`}
        data-part="wheel-spin"
        onClick={() => act('spin', {})}
      >
        {words.spin()}
      </button>
    );
  }
  if (game.phase === 'redeem') {
    return (
      <>
        <button ref={first} type="button" class="button primary" onClick={() => act('redeem', { use: true })}>
          {words.spend()}
        </button>
        <button type="button" class="button" onClick={() => act('redeem', { use: false })}>
          {words.keep({ count: game.tokens[mover.id] ?? 0 })}
        </button>
      </>
    );
  }
  if (game.wager) {
    return <WagerForm min={game.wager.min} max={game.wager.max} onWager={(amount) => act('wager', { amount })} />;
  }
  return null;
}
