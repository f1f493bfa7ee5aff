import words from '../../shared/messages/en/site/classes/gradebook.ts';
import type { Mark } from '../../shared/school/contract/replies.ts';
import { titleOf } from '../games/title.ts';
import { type Column, stageOf } from './marks.ts';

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
