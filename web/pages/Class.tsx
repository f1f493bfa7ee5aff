import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/classes/class.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';
import type { ClassProps } from '../classes/Frame.tsx';
import { AddPupils, NewClass } from '../classes/NewPupils.tsx';
import { Passes } from '../classes/Passes.tsx';
import { inClass } from '../classes/requests.ts';
import { ColumnPage } from '../gradebook/ColumnPage.tsx';
import { NamesHidden, Overview } from '../gradebook/Overview.tsx';
import { PupilPage } from '../gradebook/PupilPage.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { Alert, Loading, Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useRefresh, useReply } from '../parts/requests/use-reply.ts';
import { inLesson } from '../storage.ts';
import { TeachersOnly } from '../teacher/TeachersOnly.tsx';

function pageFor(props: ClassProps, section: string | undefined, id: string | undefined): JSX.Element {
  if (section === 'add') return <AddPupils {...props} />;
  if (section === 'passes') return <Passes {...props} />;
  if (section === 'pupils' && id) return <PupilPage {...props} id={id} />;
  if (section === 'columns' && id) return <ColumnPage {...props} id={id} />;
  return <Overview {...props} section={section} />;
}

/** Marks come in all the time, so each page of the class asks again, and meanwhile shows what the last one had. */
function OpenClass({ parts: [classId = '', section, id] }: { parts: string[] }): JSX.Element {
  const { reply: book, error, refresh } = useReply(() => inClass<Gradebook>(classId, '/gradebook'), []);
  useRefresh(refresh, [section, id]);
  // A lesson's computer is often on the projector. Leaving the class, as for a game, hides the names again.
  const [showsNames, setShowsNames] = useState(!inLesson);
  const isNameless = section === 'add' || section === 'passes';
  const isHidden = !showsNames && !isNameless && book?.pupils.length !== 0;
  // A tab is no new page, so the focus stays on it.
  const pageKey = id ?? (isNameless ? section : '');
  return (
    <Page key={`${pageKey} ${showsNames}`} title={book?.name ?? words.title()} layout="phone">
      {book && <Alert text={error} />}
      {book && isHidden && <NamesHidden book={book} show={() => setShowsNames(true)} />}
      {book && !isHidden && pageFor({ book, refresh }, section, id)}
      {!book && !error && <Loading />}
      {!book && error && (
        <Notice heading={words.noClass()} text={error}>
          <Button onClick={refresh}>{words.tryAgain()}</Button>
          <a class="button primary" href="/teacher">
            {words.home()}
          </a>
        </Notice>
      )}
    </Page>
  );
}

export default function Class({ parts }: { parts: string[] }): JSX.Element {
  const [id = 'new'] = parts;
  return (
    <TeachersOnly>
      {() =>
        id === 'new' ? (
          <Page title={words.newClass()} layout="phone">
            <NewClass />
          </Page>
        ) : (
          <OpenClass key={id} parts={parts} />
        )
      }
    </TeachersOnly>
  );
}
