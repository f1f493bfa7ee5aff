import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import { Button } from '../parts/controls/Button.tsx';

/** The button under a list of which only the first few are shown. */
export function ShowAll({ count, show }: { count: number; show: (() => void) | undefined }): JSX.Element | null {
  if (!show) return null;
  return (
    <div class="row">
      <Button onClick={show}>{words.showAll({ count })}</Button>
    </div>
  );
}
