import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/presenter/dock.ts';
import { Button } from '../../parts/controls/Button.tsx';
import type { RoomProps } from '../screen-props.ts';
import { upcoming } from '../time/suspense.ts';

/** Shown for as long as the lead is shared after the last question. */
export function TieBreak({ view, act }: Pick<RoomProps, 'view' | 'act'>): JSX.Element | null {
  if (!view.actions.includes('tie-break')) return null;
  return (
    <Button disabled={upcoming.value !== null} onClick={() => act('tie-break', {})}>
      {words.tieBreak()}
    </Button>
  );
}
