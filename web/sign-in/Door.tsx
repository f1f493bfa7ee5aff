import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import words from '../../shared/messages/en/site/sign-in.ts';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { b } from '../parts/text/tags.tsx';
import { address } from '../router.ts';
import { comeBackHere, forgetDestination } from './destination.ts';
import { Leftovers } from './Leftovers.tsx';
import * as css from './SignIn.module.css';
import { acceptKey, signIn } from './sign-in.ts';

const OFFERS = [words.offerLibrary, words.offerClasses, words.offerHomework, words.offerGradebook];

function isSigningIn(): boolean {
  return ['/sign-in', '/sign-in/lesson'].includes(address.peek().path);
}

/** Notes the page that the door stands in for, until they go to one that has nothing to do with signing in. */
function useDestination(): void {
  useLayoutEffect(() => {
    if (isSigningIn()) return undefined;
    comeBackHere();
    return () => {
      if (!isSigningIn()) forgetDestination();
    };
  }, [address.value]);
}

function KeyForm(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const form = useForm(async () => signIn(await acceptKey(field.current?.value ?? '')));
  return (
    <form class="panel" onSubmit={form.submit}>
      <h2>{words.ownDevice()}</h2>
      <p class="hint">{words.pasteKey()}</p>
      <label>
        {words.key()}
        <input ref={field} type="password" required autocomplete="current-password" />
      </label>
      <Alert text={form.error} />
      <button type="submit" class="button primary" aria-busy={form.busy}>
        {words.signIn()}
      </button>
    </form>
  );
}

/** What a visitor sees in place of a teacher's page: the ways in, and what is behind them. */
export function Door({ why }: { why?: string | undefined }): JSX.Element {
  useDestination();
  return (
    <Page title={words.title()} layout="phone">
      <div class={css.sheet}>
        <h1 class="headline">{words.heading()}</h1>
        {why && (
          <p class="waiting" role="alert">
            {why}
          </p>
        )}
        <Leftovers />
        <div class={css.ways}>
          <KeyForm />
          <section class="panel">
            <h2>{words.sharedDevice()}</h2>
            <p class="hint">{words.aboutLesson()}</p>
            <a class="button" href="/sign-in/lesson">
              {words.thisIsClassroom()}
            </a>
          </section>
        </div>
        <ul class={css.offers}>
          {OFFERS.map((offer, place) => (
            <li key={place}>{offer({ b })}</li>
          ))}
        </ul>
        <p class={`hint ${css.aside}`}>{words.noLink({ link: (inside) => <a href="/new">{inside}</a> })}</p>
      </div>
    </Page>
  );
}
