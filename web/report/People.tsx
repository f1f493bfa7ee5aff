import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Person, Report } from '../../shared/report/schema.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import { Grid } from './Grid.tsx';
import { PersonDialog } from './PersonDialog.tsx';
import * as css from './Report.module.css';
import { type Filter, ORDERS, roll } from './roll.ts';

/** A full class fits one page, and an audience never makes the page slow. */
const PAGE = 50;

function Pager({ from, count, go }: { from: number; count: number; go(from: number): void }): JSX.Element {
  const to = Math.min(count, from + PAGE);
  return (
    <nav class={`row ${css.pager}`} aria-label="Pages">
      <button type="button" class="button" disabled={from === 0} onClick={() => go(from - PAGE)}>
        Back
      </button>
      <span role="status">
        {from + 1}–{to} of {count.toLocaleString('en')}
      </span>
      <button type="button" class="button" disabled={to === count} onClick={() => go(to)}>
        Next
      </button>
    </nav>
  );
}

export function People({ report: { people, questions } }: { report: Report }): JSX.Element {
  const [filter, setFilter] = useState<Filter>({ role: 'player', search: '', order: 'Name' });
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
      <h2>Everyone’s answers</h2>
      <div class={css.filters}>
        {audience > 0 && (
          <Segments<Filter['role']>
            legend="Show"
            choices={[
              ['player', `Players (${people.length - audience})`],
              ['audience', `Audience (${audience.toLocaleString('en')})`],
            ]}
            value={filter.role}
            pick={(role) => change({ role })}
          />
        )}
        <label>
          Find a name
          <input type="search" dir="auto" onInput={(event) => change({ search: event.currentTarget.value })} />
        </label>
        <label>
          Order by
          <select onChange={(event) => change({ order: event.currentTarget.value as Filter['order'] })}>
            {Object.keys(ORDERS).map((order) => (
              <option key={order}>{order}</option>
            ))}
          </select>
        </label>
      </div>
      <p class="hint" role="status">
        {found.length === 0
          ? 'Nobody here has that name.'
          : '✓ right, ✗ wrong, – passed or out of time. Choose a name to read the answers.'}
      </p>
      {found.length > 0 && (
        <Grid key={from} people={found.slice(from, from + PAGE)} questions={questions} open={setOpened} />
      )}
      {found.length > PAGE && <Pager from={from} count={found.length} go={setFrom} />}
      {opened && <PersonDialog person={opened} questions={questions} close={() => setOpened(undefined)} />}
    </section>
  );
}
