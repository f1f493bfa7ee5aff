import type { JSX } from 'preact';
import type { LastView } from '../../../shared/room/views/schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import { groupAnswers } from './groups.ts';
import { VerdictSign } from './Result.tsx';
import * as css from './RoomAnswers.module.css';
import * as verdictCss from './Verdict.module.css';

/** How the room answered, as bars. */
export function RoomAnswers({ last }: { last: LastView }): JSX.Element {
  const { results, answer } = last;
  const groups = groupAnswers(results, answer);
  return (
    <ol class={css.answers} data-part="room-answers" aria-label="How the room answered">
      {groups.map(({ response, label, verdict, count }, index) => (
        <li
          key={index}
          class={verdictCss.result}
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
