import { groupBy } from '../../../shared/core/lists.ts';
import type { ResultView } from '../../../shared/room/views/schema.ts';

export interface AnswerGroup {
  /** What they answered, or else `label` says who they are. */
  response?: string;
  label?: string;
  verdict: ResultView['verdict'];
  count: number;
}

const WRONG_GROUPS = 3;

/** The right answers as one, the commonest wrong ones, the rest, and silence. Nobody is named for being wrong. */
export function groupAnswers(results: ResultView[], answer: string): AnswerGroup[] {
  const right = results.filter(({ verdict }) => verdict === 'right');
  const wrong = results.filter(({ verdict }) => verdict === 'wrong');
  const typed = wrong.flatMap(({ response, obscene }) => (response !== null && !obscene ? response : []));
  const common = [...groupBy(typed, (response) => response.toLowerCase().replace(/\s+/g, ' ')).values()]
    .sort((one, other) => other.length - one.length)
    .slice(0, WRONG_GROUPS);
  const groups: AnswerGroup[] = [
    { response: answer, verdict: 'right', count: right.length },
    ...common.map((equal): AnswerGroup => ({ response: equal[0], verdict: 'wrong', count: equal.length })),
    { label: 'Other answers', verdict: 'wrong', count: wrong.length - common.flat().length },
    { label: 'No answer', verdict: 'pass', count: results.length - right.length - wrong.length },
  ];
  return groups.filter(({ count }) => count > 0);
}
