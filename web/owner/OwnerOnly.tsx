import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/owner.ts';
import type { SignedIn } from '../../shared/school/contract/replies.ts';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { TeachersOnly } from '../teacher/TeachersOnly.tsx';

interface Props {
  /** Says what only the owner can do here. */
  why: string;
  children: (owner: SignedIn) => JSX.Element;
}

export function OwnerOnly({ why, children }: Props): JSX.Element {
  return (
    <TeachersOnly why={why}>
      {(teacher) =>
        teacher.owner ? (
          children(teacher)
        ) : (
          <Page title={words.forOwner()} layout="phone">
            <Notice heading={words.forOwner()} text={teacher.lesson ? words.notInLesson() : why}>
              <a class="button primary" href="/teacher">
                {words.home()}
              </a>
            </Notice>
          </Page>
        )
      }
    </TeachersOnly>
  );
}
