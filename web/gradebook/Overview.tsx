import type { JSX } from 'preact';
import classWords from '../../shared/messages/en/site/classes/class.ts';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';
import { type ClassProps, Frame } from '../classes/Frame.tsx';
import { PassesWaiting } from '../classes/Passes.tsx';
import { Pupils } from '../classes/Pupils.tsx';
import { classPage, sendInClass } from '../classes/requests.ts';
import { Button } from '../parts/controls/Button.tsx';
import { saveFile } from '../parts/controls/save-file.ts';
import * as frameCss from '../parts/page/LongPage.module.css';
import { useErrands } from '../parts/requests/use-errands.ts';
import { PlayMissed } from '../teacher/PlayMissed.tsx';
import { MarksGrid, TopicsGrid } from './Grid.tsx';
import * as css from './Tabs.module.css';
import { Trends } from './Trends.tsx';

const TABS = ['marks', 'topics', 'weeks', 'pupils'] as const;

async function download({ id, name }: Gradebook, format: 'csv' | 'xlsx'): Promise<void> {
  const reply = await sendInClass(id, `/gradebook?format=${format}`);
  saveFile(await reply.blob(), words.fileName({ name, format }));
}

function Empty({ book }: { book: Gradebook }): JSX.Element {
  const [text, address, label] =
    book.pupils.length === 0
      ? [words.noPupils(), classPage(book.id, 'add'), classWords.addPupils()]
      : [words.noMarks(), '/teacher', classWords.home()];
  return (
    <div class={`panel ${frameCss.bar}`}>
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
      <div class={frameCss.buttons}>
        {(['xlsx', 'csv'] as const).map((format) => (
          <Button key={format} onClick={() => run(() => download(book, format))}>
            {words.download({ format })}
          </Button>
        ))}
      </div>
    </>
  );
}

function Actions({ book }: { book: Gradebook }): JSX.Element {
  return (
    <>
      {book.columns.length > 0 && <PlayMissed classId={book.id} primary />}
      <a class="button" href={`/teacher/homework/${book.id}`}>
        {words.setHomework()}
      </a>
    </>
  );
}

/** Stands in for any page of the class that names its pupils, with what can be done without them. */
export function NamesHidden({ book, show }: { book: Gradebook; show(): void }): JSX.Element {
  return (
    <Frame heading={book.name} actions={<Actions book={book} />} width="wide">
      <div class={`panel ${frameCss.bar}`}>
        <p>{classWords.namesHidden()}</p>
        <Button onClick={show}>{classWords.showNames()}</Button>
      </div>
    </Frame>
  );
}

/** A class's own page: its marks in three views, and its list of pupils. */
export function Overview({ section, ...props }: ClassProps & { section: string | undefined }): JSX.Element {
  const { book } = props;
  const tab = TABS.find((name) => name === section) ?? 'marks';
  return (
    <Frame heading={book.name} actions={<Actions book={book} />} width="wide">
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
