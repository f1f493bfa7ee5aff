import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../shared/messages/en/site/sign-in.ts';
import { playable } from '../library/choice.ts';
import { isLocked } from '../library/drafts.ts';
import { editorAddress } from '../library/editing.ts';
import { hasFinished, unfinishedIn } from '../library/saving.ts';
import { Button } from '../parts/controls/Button.tsx';
import { type Move, moveDrafts, moves } from './move-drafts.ts';
import * as css from './SignIn.module.css';

function outcomeOf({ draft, refusal }: Move): string {
  if (refusal) return words.notMoved({ why: refusal });
  if (!hasFinished(draft)) return words.nothingFinished();
  return words.inLibrary({ unfinished: unfinishedIn(draft) });
}

function dismiss(): void {
  moves.value = [];
}

/** Finishes moving the browser's drafts into the library, and says what became of each. */
export function MovedDrafts(): JSX.Element {
  useEffect(() => void moveDrafts(), []);
  const own = moves.value.filter(({ draft }) => !isLocked(draft));
  return (
    <div role="status">
      {own.length > 0 && (
        <div class={`panel ${css.news}`}>
          <div>
            <p>{words.draftsFound({ count: own.length })}</p>
            <ul>
              {own.map((move) => (
                <li key={move.draft.id}>
                  <a href={editorAddress(move.draft)} dir="auto">
                    {playable(move.draft.pack).title}
                  </a>
                  <p class="hint">{outcomeOf(move)}</p>
                </li>
              ))}
            </ul>
          </div>
          <Button onClick={dismiss}>{words.dismiss()}</Button>
        </div>
      )}
    </div>
  );
}
