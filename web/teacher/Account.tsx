import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/sign-in.ts';
import type { SignedIn } from '../../shared/school/contract/replies.ts';
import { bdi } from '../parts/text/tags.tsx';
import { PairedLessons } from '../sign-in/lesson/PairedLessons.tsx';
import { MovedDrafts } from '../sign-in/MovedDrafts.tsx';
import { SignOut } from '../sign-in/SignOut.tsx';
import * as css from './Account.module.css';

/**
 * Who is signed in, and the ways to sign out or to sign in another computer. In a lesson it has no buttons, because the
 * lesson's own bar is on every page.
 */
export function Account({ teacher: { name, owner, lesson } }: { teacher: SignedIn }): JSX.Element {
  return (
    <section class={css.account} aria-label={words.account()}>
      <div class={css.bar}>
        <p class="hint">{name ? words.signedInAs({ name, bdi }) : words.signedInAsOwner()}</p>
        {!lesson && <SignOut />}
        <div class={css.links}>
          {!lesson && <a href="/sign-in/pair">{words.pair()}</a>}
          {owner && <a href="/owner">{words.teachers()}</a>}
          <a href={owner ? '/trees' : '/matrices'}>{words.twentyQuestions()}</a>
        </div>
      </div>
      {!lesson && <PairedLessons />}
      {!lesson && <MovedDrafts />}
    </section>
  );
}
