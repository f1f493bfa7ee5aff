import type { JSX } from 'preact';
import { hasOpenQuestion } from '../../../shared/games/common/open-question.ts';
import words from '../../../shared/messages/en/site/presenter/dock.ts';
import { rulesOf } from '../../../shared/room/state/rules.ts';
import type { ScreenProps } from '../../games/screen.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { usePrompt } from '../../room/hands/hands.ts';
import { TieBreak } from '../../room/host/TieBreak.tsx';
import { serverNow } from '../../room/time/clock.ts';
import { upcoming } from '../../room/time/suspense.ts';
import { useWake } from '../../room/time/use-wake.ts';
import { wayBack } from '../back.ts';
import { hasAskedStandings, revealedIn } from '../moment.ts';
import { onward } from '../onward.ts';
import * as css from './Dock.module.css';
import { Marks } from './Marks.tsx';

/** The row under a presented game: the marks, and the host's Next. */
export function Dock(props: ScreenProps): JSX.Element | null {
  const { view, isHost, act } = props;
  // Whoever plays along on this device would take the biggest button for the way to answer.
  const isOwnGo = props.mover !== null && rulesOf(view.setup).pace === 'auto' && !view.standings;
  const next = isOwnGo ? undefined : onward(props);
  const isRevealed = revealedIn(view) !== null;
  const hasMarks = view.marks && !view.standings && (isRevealed || (isHost && hasOpenQuestion(view)));
  // Standings come and go within a step, and change what the button does.
  usePrompt(next?.label);
  useWake(view.time && serverNow() < view.time.lastQuestionAt ? view.time.lastQuestionAt : undefined);
  if (!next && !hasMarks) return null;
  return (
    <section class={css.dock} data-part="dock" aria-label={words.dock()}>
      {hasMarks && (
        <Marks key={view.marks?.question} view={view} isRevealed={isRevealed} act={isHost ? act : undefined} />
      )}
      {view.hold?.for === 'host' && !view.standings && <p class={css.note}>{words.unjudged()}</p>}
      {next && !next.uncovers && hasAskedStandings(view) && <Button onClick={wayBack(props)}>{words.back()}</Button>}
      <TieBreak view={view} act={act} />
      {next && (
        <button
          type="button"
          class={`button primary ${css.next}`}
          data-next
          disabled={upcoming.value !== null}
          onClick={next.go}
        >
          {next.label}
        </button>
      )}
    </section>
  );
}
