import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/pupil.ts';
import { useFocus } from '../games/common/keyboard.ts';
import { bdi } from '../parts/text/tags.tsx';
import * as css from './Pupil.module.css';
import { PupilFrame } from './PupilFrame.tsx';
import { LAPSE_MINUTES, type Pupil, type Whose } from './sign-in.ts';

/** The safe answer comes first, and has the focus, so a hasty tap or Enter leaves no pass on a school's device. */
export function WhoseDevice({ pupil, say }: { pupil: Pupil; say(whose: Whose): void }): JSX.Element {
  const safe = useFocus<HTMLButtonElement>();
  return (
    <PupilFrame pupil={pupil} title={words.whose()}>
      <h1 class="headline">{words.hello({ name: pupil.name, bdi })}</h1>
      <section class={`panel slip ${css.whose}`} aria-labelledby="whose">
        <h2 id="whose">{words.whose()}</h2>
        <button ref={safe} type="button" class="button primary" aria-describedby="shared" onClick={() => say('shared')}>
          {words.shared()}
        </button>
        <p id="shared" class="hint">
          {words.sharedHint({ minutes: LAPSE_MINUTES })}
        </p>
        <button type="button" class="button" aria-describedby="own" onClick={() => say('own')}>
          {words.own()}
        </button>
        <p id="own" class="hint">
          {words.ownHint()}
        </p>
      </section>
    </PupilFrame>
  );
}
