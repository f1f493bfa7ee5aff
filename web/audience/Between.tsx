import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import type { AudienceView } from '../../shared/room/audience/schema.ts';
import type { LastView } from '../../shared/room/views/schema.ts';
import { points } from '../games/quiz/format.ts';
import { announce } from '../parts/page/announce.ts';
import { ordinal } from '../parts/stage/contestants.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { plainText } from '../parts/text/tex.ts';
import { Emblem } from './Emblem.tsx';
import { Leaders } from './Leaders.tsx';
import * as css from './Phone.module.css';
import { questionsOf } from './timing.ts';
import { amount } from './words.ts';

interface Props {
  view: View;
  me: AudienceView;
}

function Outcome({ view, me, last }: Props & { last: LastView }): JSX.Element {
  const own = me.last?.question === last.question.id ? me.last : null;
  const missed = own ? 'Not this time' : 'No answer from you';
  const headline = own?.right ? `Right! +${amount(view, own.points)}` : missed;
  useEffect(() => announce(`${headline}. The answer is ${plainText(last.answer)}.`), [headline, last.answer]);
  return (
    <section class={`panel ${css.card}`} data-tone={own && (own.right ? 'right' : 'wrong')}>
      {own && view.status !== 'over' && <Emblem>{own.right ? '✓' : '✕'}</Emblem>}
      <h2>{headline}</h2>
      <p class="hint">The answer is</p>
      <strong dir="auto" lang={view.setup.pack?.language}>
        <RichText text={last.answer} />
      </strong>
      {own && !own.right && (
        <p class="hint">
          You said <q dir="auto">{plainText(own.response)}</q>
        </p>
      )}
    </section>
  );
}

function banner({ view, me }: Props): [headline: string, text: string] | null {
  if (view.status === 'over') {
    const place = `You came ${ordinal(me.rank)} of ${points(me.size)} in the audience.`;
    return ['That’s the show!', me.score > 0 ? place : 'Thank you for playing along.'];
  }
  if (questionsOf(view).last) return null;
  return ['You’re in the audience!', 'Each question will appear here. A wrong answer costs you nothing.'];
}

/** The phone while there is nothing to answer: the lobby, a verdict or the end. */
export function Between({ view, me }: Props): JSX.Element {
  const { last } = questionsOf(view);
  const [headline, text] = banner({ view, me }) ?? [];
  return (
    <>
      {headline && (
        <header class={css.banner}>
          <Emblem>{me.score > 0 ? ordinal(me.rank) : '★'}</Emblem>
          <h2 class="headline">{headline}</h2>
          <p>{text}</p>
        </header>
      )}
      {last && <Outcome view={view} me={me} last={last} />}
      {!headline && <p class={`hint ${css.next}`}>The next question will appear here.</p>}
      <Leaders view={view} leaders={me.leaders} />
    </>
  );
}
