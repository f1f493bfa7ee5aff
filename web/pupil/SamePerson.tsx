import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/pupil.ts';
import { Page } from '../parts/page/Page.tsx';
import { bdi } from '../parts/text/tags.tsx';
import * as css from './Pupil.module.css';
import type { Pupil } from './sign-in.ts';

interface Props {
  remembered: Pupil;
  offered: Pupil;
  say(isSame: boolean): void;
}

/** Names cannot settle this: two lists may spell one pupil differently, and two pupils may share a name. */
export function SamePerson({ remembered: { name }, offered, say }: Props): JSX.Element {
  return (
    <Page title={words.anotherPass()} layout="phone">
      <h1 class="headline">{words.anotherPass()}</h1>
      <section class={`panel slip ${css.whose}`} aria-labelledby="same">
        <p>{words.passFor({ name: offered.name, group: offered.class?.name ?? '', bdi })}</p>
        <h2 id="same">{words.areYou({ name, bdi })}</h2>
        <button type="button" class="button primary" aria-describedby="add" onClick={() => say(true)}>
          {words.samePerson()}
        </button>
        <p id="add" class="hint">
          {words.samePersonHint()}
        </p>
        <button type="button" class="button" aria-describedby="replace" onClick={() => say(false)}>
          {words.somebodyElse()}
        </button>
        <p id="replace" class="hint">
          {words.somebodyElseHint({ name, bdi })}
        </p>
      </section>
    </Page>
  );
}
