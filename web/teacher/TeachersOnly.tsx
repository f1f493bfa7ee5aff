import { Fragment, type JSX } from 'preact';
import words from '../../shared/messages/en/site/sign-in.ts';
import type { SignedIn } from '../../shared/school/contract/replies.ts';
import { useTeacherKey } from '../library/news.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { Door } from '../sign-in/Door.tsx';
import { SignOut } from '../sign-in/SignOut.tsx';
import { inLesson } from '../storage.ts';
import { teacherKey } from '../teacher-key.ts';
import { checkKey } from './requests.ts';

interface Props {
  /** Draws a whole page, frame and all. */
  children: (teacher: SignedIn) => JSX.Element;
  /** Tells a visitor why this page needs them to sign in. */
  why?: string;
}

/** The server's latest answer, so that going from one teacher's page to another does not wait for it again. */
let known: { key: string | undefined; teacher: SignedIn | undefined } | undefined;

async function learnHolder(key: string | undefined): Promise<void> {
  const teacher = await checkKey();
  if (key === teacherKey()) known = { key, teacher };
}

/** Draws a page for the teacher who is signed in. Anybody else gets the ways to sign in, at the same address. */
export function TeachersOnly({ children, why }: Props): JSX.Element {
  const key = useTeacherKey();
  const { error, refresh } = useReply(() => learnHolder(key), [key]);
  const teacher = known?.key === key && known?.teacher;
  if (teacher) return <Fragment key={teacher.id}>{children(teacher)}</Fragment>;
  // A lesson that has lost its key is about to leave the page.
  if (!key && !inLesson) return <Door why={why} />;
  if (!error) return <Loading />;
  return (
    <Page title={words.title()} layout="phone">
      <Notice heading={words.unchecked()} text={error}>
        <Button primary onClick={refresh}>
          {words.retry()}
        </Button>
        {!inLesson && <SignOut />}
      </Notice>
    </Page>
  );
}
