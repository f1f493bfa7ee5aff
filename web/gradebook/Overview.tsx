import type { JSX } from 'preact';
import classWords from '../../shared/messages/en/site/classes/class.ts';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';
import { showNotice } from '../api.ts';
import * as css from '../classes/Classes.module.css';
import { type ClassProps, Frame } from '../classes/Frame.tsx';
import { PassesWaiting } from '../classes/Passes.tsx';
import { Pupils } from '../classes/Pupils.tsx';
import { classPage, inClass } from '../classes/requests.ts';
import { Button } from '../parts/controls/Button.tsx';
import { saveFile } from '../parts/controls/save-file.ts';
import { useErrands } from '../parts/requests/use-errands.ts';
import { playWithClass } from '../teacher/play-with-class.ts';
import { sendAsTeacher } from '../teacher/requests.ts';
import { MarksGrid, TopicsGrid } from './Grid.tsx';
import { Trends } from './Trends.tsx';

const TABS = ['marks', 'topics', 'weeks', 'pupils'] as const;

async function playMissed(classId: string): Promise<void> {
  const pack = await inClass<Pack>(classId, '/missed');
  if (pack.questions.length === 0) showNotice(words.nothingMissed());
  else await playWithClass(classId, pack);
}

async function download({ id, name }: Gradebook, format: 'csv' | 'xlsx'): Promise<void> {
  const reply = await sendAsTeacher({ path: `/classes/${id}/gradebook?format=${format}` });
  saveFile(await reply.blob(), words.fileName({ name, format }));
}

function Empty({ book }: { book: Gradebook }): JSX.Element {
  const [text, address, label] =
    book.pupils.length === 0
      ? [words.noPupils(), classPage(book.id, 'add'), classWords.addPupils()]
      : [words.noMarks(), '/teacher', words.toHome()];
  return (
    <div class={`panel ${css.bar}`}>
      <p>{text}</p>
      <a class="button primary" href={address}>
        {label}
      </a>
    </div>
  );
}

function Marks({ book, tab }: { book: Gradebook; tab: string }): JSX.Element {
  const run = useErrands();
  if (book.pupils.length === 0 || book.columns.length === 0) return <Empty book={book} />;
  return (
    <>
      {tab === 'marks' && <MarksGrid book={book} />}
      {tab === 'topics' && <TopicsGrid book={book} />}
      {tab === 'weeks' && <Trends columns={book.columns} topics={book.topics} withTotal />}
      <div class={css.buttons}>
        {(['xlsx', 'csv'] as const).map((format) => (
          <Button key={format} onClick={() => run(() => download(book, format))}>
            {words.download({ format })}
          </Button>
        ))}
      </div>
    </>
  );
}

/** A class's own page: its marks in three views, and its list of pupils. */
export function Overview({ section, ...props }: ClassProps & { section: string | undefined }): JSX.Element {
  const { book } = props;
  const run = useErrands();
  const tab = TABS.find((name) => name === section) ?? 'marks';
  const actions = (
    <>
      {book.columns.length > 0 && (
        <Button primary onClick={() => run(() => playMissed(book.id))}>
          {words.playMissed()}
        </Button>
      )}
      <a class="button" href={`/teacher/homework/${book.id}`}>
        {words.setHomework()}
      </a>
    </>
  );
  return (
    <Frame heading={book.name} actions={actions}>
      <PassesWaiting {...props} />
      <nav class={css.tabs} aria-label={words.sections()}>
        {TABS.map((name) => (
          <a key={name} href={classPage(book.id, name)} aria-current={name === tab ? 'page' : undefined}>
            {words[name]()}
          </a>
        ))}
      </nav>
      {tab === 'pupils' ? <Pupils {...props} /> : <Marks book={book} tab={tab} />}
    </Frame>
  );
}
