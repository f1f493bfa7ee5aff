import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/classes/column.ts';
import bookWords from '../../shared/messages/en/site/classes/gradebook.ts';
import homeworkWords from '../../shared/messages/en/site/homework.ts';
import type { ColumnDetail } from '../../shared/school/contract/replies.ts';
import { attempt, showRefusal } from '../api.ts';
import { type ClassProps, Frame } from '../classes/Frame.tsx';
import { classPage, inClass } from '../classes/requests.ts';
import { isolate } from '../games/common/format.ts';
import { AskButton, TextField } from '../parts/controls/AskButton.tsx';
import * as frameCss from '../parts/page/LongPage.module.css';
import { Alert, Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { moment } from '../parts/text/moment.ts';
import { createQueue } from '../room/connection/queue.ts';
import { redirect } from '../router.ts';
import { AskedDue, dueIn } from '../teacher/DueField.tsx';
import { useSetMissed } from '../teacher/homework/use-set-missed.tsx';
import { kindOf } from './labels.ts';
import { pooled } from './marks.ts';
import { Questions } from './Questions.tsx';
import { Players, Progress } from './TakingPart.tsx';

interface Props extends ClassProps {
  column: ColumnDetail;
}

function Change({ book, refresh, column: { id, kind, title, due } }: Props): JSX.Element {
  async function save(fields: FormData): Promise<void> {
    const json = { title: fields.get('title'), due: kind === 'homework' ? dueIn(fields) : undefined };
    await inClass(book.id, `/columns/${id}`, { method: 'PUT', json });
    await refresh();
  }
  return (
    <AskButton label={words.change({ kind })} run={save}>
      <TextField label={words.title()} name="title" value={title} />
      {kind === 'homework' && <AskedDue value={due} />}
    </AskButton>
  );
}

function Delete({ book, refresh, column: { id, kind, title } }: Props): JSX.Element {
  async function erase(): Promise<void> {
    await inClass(book.id, `/columns/${id}`, { method: 'DELETE' });
    await refresh();
    redirect(classPage(book.id));
  }
  return (
    <AskButton
      label={words.delete({ kind })}
      heading={words.askDelete({ title: isolate(title) })}
      hint={words.deleteHint({ kind })}
      yes={words.erase()}
      look="danger"
      run={erase}
    />
  );
}

function factsOf({ kind, at, due, questions, ...column }: ColumnDetail): (string | false)[] {
  const tally = pooled(questions);
  const times =
    kind === 'game'
      ? [moment(at)]
      : [words.set({ when: moment(at) }), due === null ? words.noDue() : words.due({ when: moment(due) })];
  return [kindOf(column), ...times, tally.asked > 0 && bookWords.tally(tally)];
}

/** One game or homework: who took part, how each question went, and what can be changed. */
export function ColumnPage({ id, ...props }: ClassProps & { id: string }): JSX.Element {
  const { book } = props;
  const path = `/columns/${id}`;
  const { reply: column, error, refresh } = useReply(() => inClass<ColumnDetail>(book.id, path), []);
  const [inTurn] = useState(createQueue);
  const unsent = useRef(0);
  const missed = useSetMissed(book, id);
  if (!column) {
    return (
      <Frame heading={book.columns.find((one) => one.id === id)?.title ?? bookWords.marks()} within={book}>
        <Pending error={error} />
      </Frame>
    );
  }

  async function refreshBoth(): Promise<void> {
    await Promise.all([refresh(), props.refresh()]);
  }

  /** Changes go one at a time, so that the last one made is the one that stands. */
  async function put(part: string, json: unknown): Promise<boolean> {
    unsent.current++;
    const problem = await attempt(() => inTurn(() => inClass(book.id, path + part, { method: 'PUT', json })));
    if (problem) showRefusal(problem.detail);
    if (--unsent.current === 0) await refreshBoth();
    return !problem;
  }

  const isGame = column.kind === 'game';
  const days = LIMITS.roomDays;
  const hasReport = column.code !== undefined && Date.now() < column.at + days * DAY_MS;
  const gameHint = hasReport ? words.reportHint({ days }) : words.reportGone({ days });
  return (
    <Frame heading={column.title} within={book} facts={factsOf(column)}>
      <div class={frameCss.buttons}>
        {missed.button}
        <Change book={book} refresh={refreshBoth} column={column} />
        {hasReport && (
          <a class="button" href={`/report#${column.code}`}>
            {words.report()}
          </a>
        )}
      </div>
      <p class="hint">{homeworkWords.missedHint()}</p>
      {missed.outcome}
      <Alert text={error} />
      {isGame ? (
        <Players book={book} column={column} match={(player, pupil) => put('/matches', { player, pupil })} />
      ) : (
        <Progress book={book} column={column} />
      )}
      <Questions
        column={column}
        pupils={book.pupils}
        hint={isGame ? gameHint : words.rulingHint()}
        rule={(ruling) => put('/rulings', ruling)}
      />
      <div class={frameCss.buttons}>
        <Delete {...props} column={column} />
      </div>
    </Frame>
  );
}
