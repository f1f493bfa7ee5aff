import type { JSX } from 'preact';
import { isolate } from '../games/quiz/format.ts';
import { ConfirmButton } from '../parts/controls/ConfirmButton.tsx';

export function Remove({ name, remove }: { name: string; remove(): Promise<boolean> }): JSX.Element {
  return (
    <ConfirmButton
      label="Remove"
      question={`Remove ${isolate(name)}?`}
      hint="They can join again, unless the room is locked."
      no="Keep them"
      yes="Remove them"
      run={remove}
    />
  );
}
