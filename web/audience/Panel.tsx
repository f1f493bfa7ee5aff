import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import type { AudienceSummary } from '../../shared/room/audience/schema.ts';
import { percent, points } from '../games/quiz/format.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { Leaders } from './Leaders.tsx';
import * as css from './Panel.module.css';
import { useAskedQuestion } from './timing.ts';
import { useSummary } from './use-summary.ts';
import { Wait } from './Wait.tsx';
import './tokens.css';

const SHOWN = 3;

function Responses({ answered, right, responses }: NonNullable<AudienceSummary['last']>): JSX.Element {
  return (
    <>
      <strong>{percent(right / answered)} right</strong>
      <ul aria-label="The commonest answers">
        {responses.slice(0, SHOWN).map(({ response, count, right }) => (
          <li key={response} data-right={right} style={{ '--share': percent(count / answered) }}>
            <i role="img" aria-label={right ? 'right' : 'wrong'}>
              {right ? '✓' : '✕'}
            </i>
            <bdi>
              <RichText text={response} />
            </bdi>
            <b>{points(count)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The audience on the big screen: a strip under any quiz game. */
export default function Panel({ view }: { view: View }): JSX.Element {
  const summary = useSummary(view);
  const question = useAskedQuestion(view);

  function news(): JSX.Element {
    if (view.hold?.for === 'audience') {
      return (
        <>
          <Wait view={view} until={view.hold.until} /> <strong>Waiting for the audience</strong>
        </>
      );
    }
    if (!question && summary?.last?.answered) return <Responses {...summary.last} />;
    if (view.status === 'over') return <p>Thank you for playing along!</p>;
    if (view.locked) return <p>The room is locked.</p>;
    return (
      <p>
        Play along at <b>{location.host}/join</b> with the code <b class={css.code}>{view.code}</b>
      </p>
    );
  }

  return (
    <aside class={css.panel} aria-label="The audience">
      <h2>
        <small>Audience</small> {points(summary?.size ?? 0)}
      </h2>
      <div class={css.news}>{news()}</div>
      <Leaders view={view} leaders={summary?.leaders.slice(0, SHOWN) ?? []} />
    </aside>
  );
}
