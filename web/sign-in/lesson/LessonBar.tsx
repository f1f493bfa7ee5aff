import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/lesson.ts';
import { unprintedByClass } from '../../classes/unprinted.ts';
import { timeOfDay } from '../../parts/text/time-of-day.ts';
import { SignOut } from '../SignOut.tsx';
import * as css from './Lesson.module.css';
import type { TabLesson } from './lesson.ts';
import type { Phase } from './timetable.ts';

interface Props {
  lesson: TabLesson;
  phase: Phase;
  /** A game has the screen, so the bar is only a small label that takes no taps. */
  inRoom: boolean;
}

function stateOf({ lesson: { endsAt, grace }, phase, inRoom }: Props): string {
  const time = timeOfDay(endsAt);
  if (phase === 'over') return grace ? words.gameGoesOn({ time: timeOfDay(grace.until) }) : words.over();
  if (phase === 'on') return words.until({ time });
  const warning = inRoom ? words.closingInRoom({ time }) : words.closing({ time });
  const count = unprintedByClass().reduce((total, passes) => total + passes.count, 0);
  return count > 0 ? `${warning} ${words.printPasses({ count })}` : warning;
}

export function LessonBar(props: Props): JSX.Element {
  const { phase, inRoom } = props;
  return (
    <aside class={inRoom ? css.label : css.bar} aria-label={words.lesson()} data-urgent={phase !== 'on' || undefined}>
      <p role="status">{stateOf(props)}</p>
      {!inRoom && phase !== 'over' && <SignOut />}
    </aside>
  );
}
