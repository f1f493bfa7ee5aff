import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/pupil-bar.ts';
import { redirect } from '../router.ts';
import * as css from './Bar.module.css';
import { signPupilOut } from './current.ts';

/** It does not ask first, since nothing is lost: the pass brings back the pupil's page, seats and waiting answers. */
export function NotYou({ staysOnPage }: { staysOnPage?: boolean }): JSX.Element {
  function leave(): void {
    signPupilOut();
    if (!staysOnPage) redirect('/me');
  }
  return (
    <button type="button" class={css.quiet} onClick={leave}>
      {words.notYou()}
    </button>
  );
}
