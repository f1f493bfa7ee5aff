import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../../shared/messages/en/site/host-bar.ts';
import { Confirmation } from '../../parts/controls/ConfirmButton.tsx';
import { wouldEnd } from '../connection/sender.ts';

function withdraw(): void {
  wouldEnd.value = null;
}

/** Asks the host before an action that the room has found would end the game, such as skipping the last question. */
export function EndingQuestion({ step }: { step: number }): JSX.Element | null {
  // Once the game has moved on, the action is no longer the one that the host pressed.
  useEffect(() => withdraw, [step]);
  const action = wouldEnd.value;
  return (
    action && (
      <Confirmation
        question={words.askEnd()}
        hint={action.reason}
        no={words.keepPlaying()}
        yes={words.goAhead()}
        run={action.goAhead}
        close={withdraw}
      />
    )
  );
}
