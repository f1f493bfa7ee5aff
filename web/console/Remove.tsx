import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/console.ts';
import { isolate } from '../games/quiz/format.ts';
import { ConfirmButton } from '../parts/controls/ConfirmButton.tsx';

export function Remove({ name, remove }: { name: string; remove(): Promise<boolean> }): JSX.Element {
  return (
    <ConfirmButton
      label={words.remove()}
      question={words.removeQuestion({ name: isolate(name) })}
      hint={words.removeHint()}
      no={words.keepThem()}
      yes={words.removeThem()}
      run={remove}
    />
  );
}
