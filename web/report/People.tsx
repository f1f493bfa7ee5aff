import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { markedPeople, rightAnswers } from '../../shared/report/marks.ts';
import type { Person } from '../../shared/report/schema.ts';
import { isAloud } from '../../shared/room/state/rules.ts';
import { Button } from '../parts/controls/Button.tsx';
import * as fieldCss from '../parts/controls/Field.module.css';
import { Segments } from '../parts/controls/Segments.tsx';
import * as frameCss from '../parts/page/LongPage.module.css';
import { Grid } from './Grid.tsx';
import * as css from './Report.module.css';
import { PersonDialog } from './RulingDialogs.tsx';
import type { LiveReport } from './use-report.ts';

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

function Marks({ live }: { live: LiveReport }): JSX.Element {
  const { report } = live;
  const { questions } = report;
  const people = useMemo(() => markedPeople(report), [report]);
  const [filter, setFilter] = useState<Filter>({ role: 'player', search: '', order: 'name' });
  const [from, setFrom] = useState(0);
  const [opened, setOpened] = useState<string>();
  const person = people.find(({ id }) => id === opened);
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
        <label class={fieldCss.field}>
          {words.find()}
          <input type="search" dir="auto" onInput={(event) => change({ search: event.currentTarget.value })} />
        </label>
        <label class={fieldCss.field}>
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
        {found.length === 0 ? words.nobodyFound() : words[isAloud(report) ? 'aloudLegend' : 'legend']()}
      </p>
      {found.length > 0 && (
        <Grid
          key={from}
          people={found.slice(from, from + PAGE)}
          questions={questions}
          open={({ id }) => setOpened(id)}
        />
      )}
      {found.length > PAGE && <Pager from={from} count={found.length} go={setFrom} />}
      {person && <PersonDialog person={person} live={live} close={() => setOpened(undefined)} />}
    </>
  );
}

interface Props {
  live: LiveReport;
  shown: boolean;
  setShown(shown: boolean): void;
}

export function People({ live, shown, setShown }: Props): JSX.Element {
  return (
    <section class="panel">
      <h2>{words.everyone()}</h2>
      <div class={frameCss.bar}>
        <p class="hint">{words.namesWarning()}</p>
        <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? words.hideNames() : words.showNames()}
        </button>
      </div>
      {shown && <Marks live={live} />}
    </section>
  );
}
