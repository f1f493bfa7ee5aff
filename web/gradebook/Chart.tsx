import type { JSX } from 'preact';
import { at } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import * as css from './Gradebook.module.css';
import { inPercent } from './marks.ts';
import { dayOf, type Week } from './weeks.ts';

interface Props {
  /** At least one. */
  weeks: Week[];
  /** The weeks that the axis spans, so that charts side by side can be compared. */
  span?: Week[];
}

/** Its height is in pixels and its width in percent, so that it fills any box and its text keeps its size. */
const [TOP, PLOT, HEIGHT] = [8, 84, 116];
const [LEFT, RIGHT] = [4, 96];
const LEVELS = [0, 0.5, 1];

const heightOf = (share: number): number => TOP + PLOT * (1 - share);

function summaryOf(weeks: Week[]): string {
  const [first, last] = [at(weeks, 0), at(weeks, weeks.length - 1)];
  const end = { mark: inPercent(last), day: dayOf(last.start) };
  if (first === last) return words.chartOfOne(end);
  return words.chart({ ...end, firstMark: inPercent(first), firstDay: dayOf(first.start) });
}

/** The share of right answers in each week, as a line and as figures. */
export function Chart({ weeks, span = weeks }: Props): JSX.Element {
  const [from, to] = [at(span, 0).start, at(span, span.length - 1).start];
  const placeOf = (start: number): string =>
    `${LEFT + (RIGHT - LEFT) * (to > from ? (start - from) / (to - from) : 0.5)}%`;
  const points = weeks.map((week) => ({ week, x: placeOf(week.start), y: heightOf(week.right / week.asked) }));
  const days =
    to > from
      ? [
          { start: from, x: '0', anchor: 'start' },
          { start: to, x: '100%', anchor: 'end' },
        ]
      : [{ start: from, x: '50%', anchor: 'middle' }];
  return (
    <>
      <div class={css.chart}>
        <svg height={HEIGHT} role="img" aria-label={summaryOf(weeks)}>
          {LEVELS.map((level) => (
            <g key={level} class={css.level}>
              <line x2="100%" y1={heightOf(level)} y2={heightOf(level)} />
              <text x={-4} y={heightOf(level) + 4} text-anchor="end">
                {inPercent({ right: level, asked: 1 })}
              </text>
            </g>
          ))}
          {days.map(({ start, x, anchor }) => (
            <text key={start} x={x} y={HEIGHT - 4} text-anchor={anchor}>
              {dayOf(start)}
            </text>
          ))}
          {points.map(({ week, x, y }, index) => {
            const next = points[index + 1];
            return (
              <g key={week.start}>
                {next && <line x1={x} y1={y} x2={next.x} y2={next.y} />}
                <circle cx={x} cy={y} r={span.length > 20 ? 2.5 : 4} />
              </g>
            );
          })}
        </svg>
      </div>
      <details class={css.figures}>
        <summary>{words.figures()}</summary>
        <ul>
          {weeks.map((week) => (
            <li key={week.start}>
              {words.weekOf({ day: dayOf(week.start) })} · <b>{inPercent(week)}</b> · {words.tally(week)}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
