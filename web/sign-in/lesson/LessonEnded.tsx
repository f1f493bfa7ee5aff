import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import words from '../../../shared/messages/en/site/lesson.ts';
import { useTeacherKey } from '../../library/news.ts';
import { Page } from '../../parts/page/Page.tsx';
import { redirect } from '../../router.ts';
import { inLesson } from '../../storage.ts';
import { Leftovers } from '../Leftovers.tsx';
import * as css from '../SignIn.module.css';
import { lessonEnding } from './lesson.ts';

/** Where a lesson ends. The sign-in page would go on to the home of any other teacher who is signed in on this browser. */
export function LessonEnded(): JSX.Element | null {
  const hasEnded = !inLesson && lessonEnding() !== undefined;
  const isAnotherIn = useTeacherKey() !== undefined;
  useLayoutEffect(() => {
    if (!hasEnded) redirect('/sign-in');
  }, [hasEnded]);
  if (!hasEnded) return null;
  return (
    <Page title={words.endTitle()} layout="phone">
      <div class={`${css.sheet} ${css.narrow}`}>
        <h1 class="headline">{words.endTitle()}</h1>
        <Leftovers />
        {isAnotherIn && <p class={`hint ${css.aside}`}>{words.stillIn()}</p>}
        <div class="row">
          <a class="button" href="/">
            {words.toStart()}
          </a>
          <a class="button primary" href="/sign-in/lesson">
            {words.title()}
          </a>
        </div>
      </div>
    </Page>
  );
}
