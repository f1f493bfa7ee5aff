import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import type { Person, Report } from '../../shared/report/schema.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import { Grid } from './Grid.tsx';
import { PersonDialog } from './PersonDialog.tsx';
import * as css from './Report.module.css';
import { type Filter, ORDERS, roll } from './roll.ts';

/** People on a page: enough for a whole class, and few enough that a large audience does not make it slow. */
const PAGE = 50;

function Pager({ from, count, go }: { from: number; count: number; go(from: number): void }): JSX.Element {
  const to = Math.min(count, from + PAGE);
  return (
    <nav class={`row ${css.pager}`} aria-label={words.pages()}>
      <button type="button" class="button" disabled={from === 0} onClick={() => go(from - PAGE)}>
        {words.back()}
      </button>
      <span role="status">{words.page({ first: from + 1, last: to, count })}</span>
      <button type="button" class="button" disabled={to === count} onClick={() => go(to)}>
        {words.next()}
      </button>
    </nav>
  );
}

export function People({ report: { people, questions } }: { report: Report }): JSX.Element {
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
    <section class="panel">
      <h2>{words.everyone()}</h2>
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
    </section>
  );
}
