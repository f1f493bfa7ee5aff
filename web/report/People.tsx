import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import {
  answersInOrder,
  markedPeople,
  markOf,
  nameOfMark,
  responseOf,
  rightAnswers,
} from '../../shared/report/marks.ts';
import type { ClosedQuestion, Person, Report } from '../../shared/report/schema.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { Segments } from '../parts/controls/Segments.tsx';
import { RichText } from '../parts/text/RichText.tsx';
import { Grid, SIGNS } from './Grid.tsx';
import * as css from './Report.module.css';
import { Quoted, Said } from './Said.tsx';

/** People on a page: enough for a whole class, and few enough that a large audience does not make it slow. */
const PAGE = 50;

const ORDERS = {
  name: (): number => 0,
  highestScore: (a: Person, b: Person): number => b.score - a.score,
  fewestRight: (a: Person, b: Person): number => rightAnswers(a) - rightAnswers(b),
};

interface Filter {
  role: Person['role'];
  search: string;
  order: keyof typeof ORDERS;
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** `people` arrive sorted by name and the sort is stable, so ties stay in that order. */
function roll(people: Person[], { role, search, order }: Filter): Person[] {
  const wanted = plain(search);
  return people
    .filter((person) => person.role === role && plain(`${person.name} ${person.team ?? ''}`).includes(wanted))
    .sort(ORDERS[order]);
}

interface PersonDialogProps {
  person: Person;
  questions: ClosedQuestion[];
  close(): void;
}

/** What one person said, which the grid has no room for. */
function PersonDialog({ person, questions, close }: PersonDialogProps): JSX.Element {
  const answers = answersInOrder(person, questions);
  return (
    <Dialog heading={person.name} close={close}>
      <p class="hint">
        {words.personRight({ right: rightAnswers(person), asked: person.answers.length })} ·{' '}
        {words.points({ count: person.score })}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the arrow keys must reach it */}
      <ol class={css.person} tabIndex={0} aria-label={words.answers()}>
        {questions.map((question, index) => {
          const answer = answers[index];
          if (!answer) return null;
          const mark = markOf(answer);
          return (
            <li key={question.id} value={index + 1}>
              <p dir="auto">
                <RichText text={question.text} />
              </p>
              <p class={css.responses}>
                <span class={answer.right ? css.right : css.wrong}>
                  <span role="img" aria-label={nameOfMark(mark)}>
                    {SIGNS[mark]}
                  </span>{' '}
                  <Said response={responseOf(answer)} question={question} />
                </span>
                {!answer.right && (
                  <span class="hint">{words.answer({ answer: () => <Quoted text={question.answer} /> })}</span>
                )}
              </p>
            </li>
          );
        })}
      </ol>
      <Button onClick={close}>{words.close()}</Button>
    </Dialog>
  );
}

function Pager({ from, count, go }: { from: number; count: number; go(from: number): void }): JSX.Element {
  const to = Math.min(count, from + PAGE);
  return (
    <nav class={`row ${css.pager}`} aria-label={words.pages()}>
      <Button disabled={from === 0} onClick={() => go(from - PAGE)}>
        {words.back()}
      </Button>
      <span role="status">{words.page({ first: from + 1, last: to, count })}</span>
      <Button disabled={to === count} onClick={() => go(to)}>
        {words.next()}
      </Button>
    </nav>
  );
}

function Marks({ report }: { report: Report }): JSX.Element {
  const { questions } = report;
  const people = useMemo(() => markedPeople(report), [report]);
  const [filter, setFilter] = useState<Filter>({ role: 'player', search: '', order: 'name' });
  const [from, setFrom] = useState(0);
  const [opened, setOpened] = useState<Person>();
  const found = useMemo(() => roll(people, filter), [people, filter]);
  const audience = people.filter(({ role }) => role === 'audience').length;

  function change(part: Partial<Filter>): void {
    setFilter({ ...filter, ...part });
    setFrom(0);
  }

  return (
    <>
      <div class={css.filters}>
        {audience > 0 && (
          <Segments<Filter['role']>
            legend={words.show()}
            choices={[
              ['player', words.players({ count: people.length - audience })],
              ['audience', words.audience({ count: audience })],
            ]}
            value={filter.role}
            pick={(role) => change({ role })}
          />
        )}
        <label>
          {words.find()}
          <input type="search" dir="auto" onInput={(event) => change({ search: event.currentTarget.value })} />
        </label>
        <label>
          {words.orderBy()}
          <select onChange={(event) => change({ order: event.currentTarget.value as Filter['order'] })}>
            {(Object.keys(ORDERS) as Filter['order'][]).map((order) => (
              <option key={order} value={order}>
                {words[order]()}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p class="hint" role="status">
        {found.length === 0 ? words.nobodyFound() : words.legend()}
      </p>
      {found.length > 0 && (
        <Grid key={from} people={found.slice(from, from + PAGE)} questions={questions} open={setOpened} />
      )}
      {found.length > PAGE && <Pager from={from} count={found.length} go={setFrom} />}
      {opened && <PersonDialog person={opened} questions={questions} close={() => setOpened(undefined)} />}
    </>
  );
}

/** The report is often opened on the projector, so no name is in the page until the host asks. */
export function People({ report }: { report: Report }): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <section class="panel">
      <h2>{words.everyone()}</h2>
      <div class={css.bar}>
        <p class="hint">{words.namesWarning()}</p>
        <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? words.hideNames() : words.showNames()}
        </button>
      </div>
      {shown && <Marks report={report} />}
    </section>
  );
}
