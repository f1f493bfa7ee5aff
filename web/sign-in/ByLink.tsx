import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/sign-in.ts';
import { useTeacherKey } from '../library/news.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { bdi } from '../parts/text/tags.tsx';
import { redirect } from '../router.ts';
import { inLesson } from '../storage.ts';
import { checkKey } from '../teacher/requests.ts';
import { TeachersOnly } from '../teacher/TeachersOnly.tsx';
import { takeDestination } from './destination.ts';
import { Leftovers } from './Leftovers.tsx';
import * as css from './SignIn.module.css';
import { SignOut } from './SignOut.tsx';
import { type Accepted, acceptKey, signIn } from './sign-in.ts';

function Onward(): null {
  useLayoutEffect(() => redirect(takeDestination()), []);
  return null;
}

/** The teacher who is here leaves first, in the usual way, so that their packs do not stay and their work is not lost. */
function Changeover({ next, enter }: { next: Accepted; enter(): void }): JSX.Element {
  const isTaken = useTeacherKey() !== undefined;
  const { name } = next.teacher;
  return (
    <Page title={words.title()} layout="phone">
      <div class={`${css.sheet} ${css.narrow}`}>
        <h1 class="headline">{words.title()}</h1>
        {isTaken ? <p class="waiting">{inLesson ? words.lessonIsOn() : words.somebodyElse()}</p> : <Leftovers />}
        <div class="row">
          {isTaken && (
            <a class="button" href="/teacher">
              {words.stay()}
            </a>
          )}
          {isTaken && !inLesson && <SignOut />}
          {!isTaken && (
            <Button primary onClick={enter}>
              <span>{name ? words.signInAs({ name, bdi }) : words.signInAsOwner()}</span>
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}

function FollowLink({ secret, done }: { secret: string; done(): void }): JSX.Element {
  const [waiting, setWaiting] = useState<Accepted>();
  const following = useForm(async () => {
    const next = await acceptKey(`#${secret}`);
    const present = await checkKey();
    // A lasting key never takes the place of a lesson's, since it would go on working after the lesson.
    if (inLesson || (present && present.id !== next.teacher.id)) return setWaiting(next);
    signIn(next);
    done();
  });
  useLayoutEffect(() => void following.submit(), []);
  if (following.error) {
    return (
      <Page title={words.title()} layout="phone">
        <Notice heading={words.linkFailed()} text={following.error}>
          <Button onClick={following.submit}>{words.retry()}</Button>
          <Button primary onClick={done}>
            {words.goOn()}
          </Button>
        </Notice>
      </Page>
    );
  }
  return waiting ? <Changeover next={waiting} enter={following.submit} /> : <Loading />;
}

/** Signs in by the link that led here or by a pasted one, and goes on to where the teacher was going. */
export function ByLink({ fragment }: { fragment: string }): JSX.Element {
  const [secret, setSecret] = useState(fragment);
  useLayoutEffect(() => {
    if (!fragment) return;
    setSecret(fragment);
    redirect('/sign-in');
  }, [fragment]);
  const offered = fragment || secret;
  if (offered) return <FollowLink key={offered} secret={offered} done={() => setSecret('')} />;
  return <TeachersOnly>{() => <Onward />}</TeachersOnly>;
}
