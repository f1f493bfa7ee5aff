import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/presenter/frame.ts';
import type { ScreenProps } from '../games/screen.ts';
import { usePrompt } from '../room/hands/hands.ts';
import { revealing } from '../room/time/suspense.ts';
import * as css from './Presented.module.css';

interface Offer {
  isOpen: boolean;
  button: JSX.Element | false;
}

/** Once the podium has been seen, each device may turn from it to everybody's place, and back. */
export function useFinalStandings({ view }: ScreenProps, beside: ComponentChildren): Offer {
  const [openedAt, setOpenedAt] = useState<number>();
  const isOffered = view.status === 'over' && view.standings !== undefined && !revealing.value;
  const isOpen = isOffered && openedAt === view.step;
  usePrompt(String(isOpen));
  const button = isOffered && (
    <div class={css.ending}>
      {beside}{' '}
      <button type="button" class="button" data-next onClick={() => setOpenedAt(isOpen ? undefined : view.step)}>
        {isOpen ? words.backToPodium() : words.finalStandings()}
      </button>
    </div>
  );
  return { isOpen, button };
}
