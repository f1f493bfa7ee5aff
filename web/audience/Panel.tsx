import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/audience.ts';
import type { AudienceSummary } from '../../shared/room/audience/schema.ts';
import { percent, points } from '../games/quiz/format.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { b, small } from '../parts/text/tags.tsx';
import { useAskedQuestion } from './game.ts';
import { Leaders } from './Leaders.tsx';
import * as css from './Panel.module.css';
import { useSummary } from './use-summary.ts';
import { Wait } from './Wait.tsx';
import './tokens.css';

const SHOWN = 3;

function Responses({ answered, right, responses }: NonNullable<AudienceSummary['last']>): JSX.Element {
  return (
    <>
      <strong>{words.shareRight({ share: percent(right / answered) })}</strong>
      <ul aria-label={words.commonest()}>
        {responses.slice(0, SHOWN).map(({ response, count, right }) => (
          <li key={response} data-right={right} style={{ '--share': percent(count / answered) }}>
            <i role="img" aria-label={right ? words.right() : words.wrong()}>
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
          <Wait view={view} until={view.hold.until} /> <strong>{words.waiting()}</strong>
        </>
      );
    }
    if (!question && summary?.last?.answered) return <Responses {...summary.last} />;
    if (view.status === 'over') return <p>{words.thanksAll()}</p>;
    if (view.locked) return <p>{words.locked()}</p>;
    return (
      <p>
        {words.invitation({
          address: `${location.host}/join`,
          room: view.code,
          b,
          code: (inside) => <b class={css.code}>{inside}</b>,
        })}
      </p>
    );
  }

  return (
    <aside class={css.panel} aria-label={words.panel()}>
      <h2>{words.size({ size: summary?.size ?? 0, small })}</h2>
      <div class={css.news}>{news()}</div>
      <Leaders view={view} leaders={summary?.leaders.slice(0, SHOWN) ?? []} />
    </aside>
  );
}
