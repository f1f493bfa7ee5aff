import type { JSX } from 'preact';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';
import { useFirstFew } from '../parts/controls/use-first-few.ts';
import { Chart } from './Chart.tsx';
import * as css from './Gradebook.module.css';
import { type Column, pooled, topicsByNeed } from './marks.ts';
import { Percent } from './Percent.tsx';
import { ShowAll } from './ShowAll.tsx';
import { byWeek } from './weeks.ts';

const CHARTS_AT_FIRST = 12;

/** A class's, or one pupil's. */
interface Props {
  columns: Pick<Column, 'at' | 'topics'>[];
  topics: Gradebook['topics'];
  /** Starts with a chart of all the topics together. */
  withTotal?: boolean;
}

/** A small chart for each topic, all on one scale. */
export function Trends({ columns, topics, withTotal }: Props): JSX.Element {
  const asked = columns.flatMap(({ at, topics: some }) => some.map((topic) => ({ ...topic, at })));
  const byTopic = groupBy(asked, ({ name }) => name);
  const span = byWeek(asked);
  const each = topicsByNeed(topics).map(({ name }) => ({ name, tallies: byTopic.get(name) ?? [] }));
  const all = withTotal && each.length > 1 ? [{ name: words.allTopics(), tallies: asked }, ...each] : each;
  const { shown, list, showAll } = useFirstFew(all, CHARTS_AT_FIRST);
  return (
    <section class="panel">
      <div>
        <h2>{words.overWeeks()}</h2>
        <p class="hint">{each.length > 0 ? words.weeksHint() : words.noMarksFor()}</p>
      </div>
      <ul ref={list} class={css.charts}>
        {shown.map(({ name, tallies }, index) => {
          const weeks = byWeek(tallies);
          return (
            <li key={index}>
              <h3>
                <bdi>{name}</bdi> <Percent tally={pooled(tallies)} />
              </h3>
              {weeks.length > 0 && <Chart weeks={weeks} span={span} />}
            </li>
          );
        })}
      </ul>
      <ShowAll count={all.length} show={showAll} />
    </section>
  );
}
