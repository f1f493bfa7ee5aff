import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/classes/column.ts';
import bookWords from '../../shared/messages/en/site/classes/gradebook.ts';
import type { ColumnDetail } from '../../shared/school/contract/replies.ts';
import { attempt, showNotice, showRefusal } from '../api.ts';
import * as css from '../classes/Classes.module.css';
import { type ClassProps, Frame } from '../classes/Frame.tsx';
import { classPage, inClass } from '../classes/requests.ts';
import { isolate } from '../games/common/format.ts';
import { AskButton, TextField } from '../parts/controls/AskButton.tsx';
import { Alert, Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { moment } from '../parts/text/moment.ts';
import { navigate, redirect } from '../router.ts';
import { DueField } from '../teacher/DueField.tsx';
import { pooled } from './marks.ts';
import { kindOf } from './parts.tsx';
import { Questions } from './Questions.tsx';
import { Players, Progress } from './TakingPart.tsx';

const DAY_MS = 86_400_000;

interface Props extends ClassProps {
  column: ColumnDetail;
}

/** A due time as a form's field. It starts afresh each time that its dialog opens. */
function Due({ value }: { value: number | null }): JSX.Element {
  const [due, setDue] = useState(value);
  return (
    <>
      <DueField value={due} onChange={setDue} />
      <input type="hidden" name="due" value={due ?? ''} />
    </>
  );
}

function titleAndDue(fields: FormData): { title: unknown; due?: number | null } {
  const due = fields.get('due');
  return { title: fields.get('title'), ...(due !== null && { due: due === '' ? null : Number(due) }) };
}

function Actions({ book, refresh, column }: Props): JSX.Element {
  const { id, kind, title, due } = column;
  async function setMissed(fields: FormData): Promise<void> {
    await inClass(book.id, '/assignments', { method: 'POST', json: { missed: id, ...titleAndDue(fields) } });
    showNotice(words.wasSet());
    navigate(classPage(book.id));
  }
  return (
    <>
      <AskButton label={words.setMissed()} hint={words.missedHint()} yes={words.setIt()} look="primary" run={setMissed}>
        <TextField label={words.title()} name="title" value={words.missedTitle({ title })} />
        <Due value={null} />
      </AskButton>
      <AskButton
        label={words.change({ kind })}
        run={(fields) => inClass(book.id, `/columns/${id}`, { method: 'PUT', json: titleAndDue(fields) }).then(refresh)}
      >
        <TextField label={words.title()} name="title" value={title} />
        {kind === 'homework' && <Due value={due} />}
      </AskButton>
    </>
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
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  if (!column) {
    return (
      <Frame heading={book.columns.find((one) => one.id === id)?.title ?? bookWords.marks()} within={book} isNarrow>
        <Pending error={error} />
      </Frame>
    );
  }

  async function refreshBoth(): Promise<void> {
    await Promise.all([refresh(), props.refresh()]);
  }

  /** Changes go one at a time, so that the last one made is the one that stands. */
  async function put(part: string, json: unknown): Promise<boolean> {
    const sent = queue.current.then(() => attempt(() => inClass(book.id, path + part, { method: 'PUT', json })));
    queue.current = sent;
    const problem = await sent;
    if (problem) showRefusal(problem.detail);
    if (queue.current === sent) await refreshBoth();
    return !problem;
  }

  const isGame = column.kind === 'game';
  const days = LIMITS.roomDays;
  const hasReport = column.code !== undefined && Date.now() < column.at + days * DAY_MS;
  const gameHint = hasReport ? words.reportHint({ days }) : words.reportGone({ days });
  return (
    <Frame heading={column.title} within={book} facts={factsOf(column)} isNarrow>
      <div class={css.buttons}>
        <Actions book={book} refresh={refreshBoth} column={column} />
        {hasReport && (
          <a class="button" href={`/report#${column.code}`}>
            {words.report()}
          </a>
        )}
      </div>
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
      <div class={css.buttons}>
        <Delete {...props} column={column} />
      </div>
    </Frame>
  );
}
