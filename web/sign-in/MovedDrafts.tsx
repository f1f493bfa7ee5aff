import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../shared/messages/en/site/sign-in.ts';
import { playable } from '../library/choice.ts';
import { isLocked } from '../library/drafts.ts';
import { editorAddress } from '../library/editing.ts';
import { hasFinished, unfinishedIn } from '../library/saving.ts';
import { AskButton } from '../parts/controls/AskButton.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { confirmOwn, disown } from './found-drafts.ts';
import { type Move, moveDrafts, moves } from './move-drafts.ts';
import * as css from './SignIn.module.css';

function outcomeOf({ draft, refusal }: Move): string {
  if (refusal) return words.notMoved({ why: refusal });
  if (!hasFinished(draft)) return words.nothingFinished();
  return draft.saved ? words.inLibrary({ unfinished: unfinishedIn(draft) }) : words.notMoved({ why: '' });
}

function MovedDraft({ move }: { move: Move }): JSX.Element {
  const { draft } = move;
  const { title } = playable(draft.pack);
  return (
    <li class={css.news}>
      <div>
        <a href={editorAddress(draft)} dir="auto">
          {title}
        </a>
        <p class="hint">{outcomeOf(move)}</p>
      </div>
      <AskButton
        label={words.notMine()}
        fullLabel={words.notMineOf({ title })}
        heading={words.askGiveBack({ title })}
        hint={words.giveBackMeans()}
        yes={words.giveBack()}
        run={() => disown(draft).then(moveDrafts)}
      />
    </li>
  );
}

/** Finishes moving the browser's drafts into the library, says what became of each, and asks whose they are. */
export function MovedDrafts(): JSX.Element {
  useEffect(() => void moveDrafts(), []);
  const run = useErrands(moveDrafts);
  const own = moves.value.filter(({ draft }) => !isLocked(draft));
  const count = own.length;
  return (
    <div role="status">
      {count > 0 && (
        <div class={`panel ${css.found}`}>
          <p>{words.draftsFound({ count })}</p>
          <ul>
            {own.map((move) => (
              <MovedDraft key={move.draft.id} move={move} />
            ))}
          </ul>
          <Button primary onClick={() => run(() => Promise.all(own.map(({ draft }) => confirmOwn(draft))))}>
            {words.mine({ count })}
          </Button>
        </div>
      )}
    </div>
  );
}
