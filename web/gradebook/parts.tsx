import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/classes/gradebook.ts';
import type { Mark } from '../../shared/school/contract/replies.ts';
import { titleOf } from '../games/title.ts';
import { Button } from '../parts/controls/Button.tsx';
import * as css from './Gradebook.module.css';
import { bandOf, type Column, inPercent, stageOf, type Tally } from './marks.ts';

/** A mark as a number, on its band's colour. */
export function Percent({ tally }: { tally: Tally | undefined }): JSX.Element {
  return (
    <b class={css.percent} data-band={bandOf(tally)}>
      {inPercent(tally)}
    </b>
  );
}

export function kindOf({ game }: Pick<Column, 'game'>): string {
  return game ? titleOf(game) : words.homework();
}

/** What there is to say of a pupil's homework besides its mark. */
export function homeworkNotes(mark: Mark | undefined): string[] {
  const stage = stageOf(mark);
  if (!mark || stage === 'waiting') return [words.notStarted()];
  const { asked, total = asked, late } = mark;
  if (total === 0) return [words.nothingToDo()];
  return [...(stage === 'started' ? [words.partDone({ asked, total })] : []), ...(late ? [words.late()] : [])];
}

/** The first items of a list that may be long, and a button for the rest if there are more. */
export function useFirst<Item>(items: Item[], most: number): [shown: Item[], more: JSX.Element | null] {
  const [isWhole, setWhole] = useState(false);
  if (isWhole || items.length <= most) return [items, null];
  const more = (
    <div class="row">
      <Button onClick={() => setWhole(true)}>{words.showAll({ count: items.length })}</Button>
    </div>
  );
  return [items.slice(0, most), more];
}
