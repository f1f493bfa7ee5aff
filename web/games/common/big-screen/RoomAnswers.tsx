import type { JSX } from 'preact';
import { sum } from '../../../../shared/core/lists.ts';
import words from '../../../../shared/messages/en/site/games/board-host.ts';
import type { LastView, ResultView } from '../../../../shared/room/views/question-schema.ts';
import { RichText } from '../../../parts/text/RichText.tsx';
import { VerdictSign } from '../Result.tsx';
import * as css from '../Verdict.module.css';
import { groupEqual } from './groups.ts';

const WRONG_GROUPS = 3;

interface AnswerGroup {
  /** What the group answered. A group with no single answer has a `label` instead. */
  response?: string;
  label?: string;
  verdict: ResultView['verdict'];
  count: number;
}

/**
 * Counts the right answers, each of the commonest wrong ones, the other wrong ones, and those who gave none. A kind's
 * answers are only counted: lists are too long for these bars, and guesses have their line.
 */
function groupAnswers({ question: { kind }, results, answer }: LastView): AnswerGroup[] {
  const right = results.filter(({ verdict }) => verdict === 'right');
  const wrong = results.filter(({ verdict }) => verdict === 'wrong');
  const common = groupEqual(wrong).slice(0, kind ? 0 : WRONG_GROUPS);
  const groups: AnswerGroup[] = [
    { ...(kind ? { label: words.right() } : { response: answer }), verdict: 'right', count: right.length },
    ...common,
    { label: words.others(), verdict: 'wrong', count: wrong.length - sum(common.map(({ count }) => count)) },
    { label: words.none(), verdict: 'pass', count: results.length - right.length - wrong.length },
  ];
  return groups.filter(({ count }) => count > 0);
}

/** How the room answered, as bars, so that nobody is named for being wrong. */
export function RoomAnswers({ last }: { last: LastView }): JSX.Element {
  const { results } = last;
  const groups = groupAnswers(last);
  return (
    <ol class={css.answers} data-part="room-answers" aria-label={words.room()}>
      {groups.map(({ response, label, verdict, count }, index) => (
        <li
          key={index}
          class={css.result}
          data-part="result"
          data-verdict={verdict}
          style={{ '--share': `${(100 * count) / results.length}%` }}
        >
          <VerdictSign verdict={verdict} />
          <span dir="auto">{response === undefined ? <i>{label}</i> : <RichText text={response} />}</span>
          <strong>{count}</strong>
        </li>
      ))}
    </ol>
  );
}
