import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import type { PupilRecord } from '../../shared/school/contract/replies.ts';
import { type ClassProps, Frame } from '../classes/Frame.tsx';
import { PupilActions } from '../classes/Pupils.tsx';
import { classPage, inClass } from '../classes/requests.ts';
import { useFirstFew } from '../parts/controls/use-first-few.ts';
import * as frameCss from '../parts/page/LongPage.module.css';
import { Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { Chart } from './Chart.tsx';
import * as css from './Gradebook.module.css';
import { homeworkNotes, kindOf } from './labels.ts';
import { pooled } from './marks.ts';
import { Percent } from './Percent.tsx';
import { ShowAll } from './ShowAll.tsx';
import { Trends } from './Trends.tsx';
import { byWeek, dayOf } from './weeks.ts';

const ROWS_AT_FIRST = 8;

function MarksOverTime({ classId, columns }: { classId: string; columns: PupilRecord['columns'] }): JSX.Element {
  const { shown, list, showAll } = useFirstFew([...columns].reverse(), ROWS_AT_FIRST);
  const weeks = byWeek(columns.flatMap(({ at, mark }) => (mark ? { ...mark, at } : [])));
  return (
    <section class="panel">
      <h2 class={css.withMark}>
        {words.overTime()} <Percent tally={pooled(weeks)} />
      </h2>
      <div>{weeks.length > 0 ? <Chart weeks={weeks} /> : <p class="hint">{words.noMarksFor()}</p>}</div>
      <ul ref={list} class={frameCss.rows}>
        {shown.map(({ mark, ...column }) => {
          const notes = column.kind === 'homework' ? homeworkNotes(mark) : mark?.asked ? [] : [words.noMark()];
          const facts = [kindOf(column), dayOf(column.at), ...(mark?.asked ? [words.tally(mark)] : []), ...notes];
          return (
            <li key={column.id}>
              <a class={css.entry} href={classPage(classId, 'columns', column.id)}>
                <bdi>{column.title}</bdi>
                <small class="hint">{facts.join(' · ')}</small>
              </a>
              <Percent tally={mark} />
            </li>
          );
        })}
      </ul>
      <ShowAll count={columns.length} show={showAll} />
    </section>
  );
}

function StillWrong({ missed }: Pick<PupilRecord, 'missed'>): JSX.Element {
  const { shown, list, showAll } = useFirstFew(missed, ROWS_AT_FIRST);
  return (
    <section class="panel">
      <h2>{words.stillWrong()}</h2>
      {missed.length === 0 && <p class="hint">{words.nothingWrong()}</p>}
      <ul ref={list} class={frameCss.rows}>
        {shown.map(({ text, answer, topic }, index) => (
          <li key={index}>
            <div>
              <p dir="auto">
                <RichText text={text} />
              </p>
              <p>
                <bdi class={css.answer}>
                  <RichText text={answer} />
                </bdi>{' '}
                <small class="hint">
                  · <bdi>{topic}</bdi>
                </small>
              </p>
            </div>
          </li>
        ))}
      </ul>
      <ShowAll count={missed.length} show={showAll} />
    </section>
  );
}

export function PupilPage({ id, ...props }: ClassProps & { id: string }): JSX.Element {
  const { book } = props;
  const { reply: record, error } = useReply(() => inClass<PupilRecord>(book.id, `/pupils/${id}`), []);
  const pupil = book.pupils.find((one) => one.id === id);
  const actions = pupil && <PupilActions {...props} pupil={pupil} />;
  return (
    <Frame heading={pupil?.name ?? words.pupil()} within={book} actions={actions}>
      {record ? (
        <>
          <MarksOverTime classId={book.id} columns={record.columns} />
          <StillWrong missed={record.missed} />
          <section class="panel">
            <h2>{words.practice()}</h2>
            <p>{words.practised(record.practised)}</p>
          </section>
          <Trends columns={record.columns} topics={record.topics} />
        </>
      ) : (
        <Pending error={error} />
      )}
    </Frame>
  );
}
