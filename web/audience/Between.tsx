import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/audience.ts';
import type { AudienceView } from '../../shared/room/audience/schema.ts';
import type { LastView } from '../../shared/room/views/question-schema.ts';
import { announce } from '../parts/page/announce.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { plainText } from '../parts/text/tex.ts';
import { Emblem } from './Emblem.tsx';
import { amount, questionsOf } from './game.ts';
import { Leaders } from './Leaders.tsx';
import * as css from './Phone.module.css';

interface Props {
  view: View;
  me: AudienceView;
}

function Outcome({ view, me, last }: Props & { last: LastView }): JSX.Element {
  const own = me.last?.question === last.question.id ? me.last : null;
  const outcome = own && (own.right ? 'right' : 'wrong');
  const result = { outcome: outcome ?? 'none', amount: amount(view, own?.points ?? 0) };
  const speech = words.outcomeSpoken({ ...result, answer: plainText(last.answer) });
  useEffect(() => announce(speech), [speech]);
  return (
    <section class={`panel ${css.card}`} data-tone={outcome}>
      {own && view.status !== 'over' && <Emblem>{own.right ? '✓' : '✕'}</Emblem>}
      <h2>{words.outcome(result)}</h2>
      {words.answerIs({
        hint: (inside) => <p class="hint">{inside}</p>,
        answer: () => (
          <strong dir="auto" lang={view.setup.pack?.language}>
            <RichText text={last.answer} />
          </strong>
        ),
      })}
      {own && !own.right && (
        <p class="hint">
          {words.youSaid({ response: plainText(own.response), q: (inside) => <q dir="auto">{inside}</q> })}
        </p>
      )}
    </section>
  );
}

function banner({ view, me }: Props): [headline: string, text: string] | null {
  if (view.status === 'over') {
    const place = words.youCame({ rank: me.rank, size: me.size });
    return [words.over(), me.score > 0 ? place : words.thanks()];
  }
  if (questionsOf(view).last) return null;
  return [words.welcome(), words.howTo()];
}

/** The phone while there is nothing to answer: the lobby, a verdict or the end. */
export function Between({ view, me }: Props): JSX.Element {
  const { last } = questionsOf(view);
  const [headline, text] = banner({ view, me }) ?? [];
  return (
    <>
      {headline && (
        <header class={css.banner}>
          <Emblem>{me.score > 0 ? words.rank({ rank: me.rank }) : '★'}</Emblem>
          <h2 class="headline">{headline}</h2>
          <p>{text}</p>
        </header>
      )}
      {last && <Outcome view={view} me={me} last={last} />}
      {!headline && <p class={`hint ${css.next}`}>{words.nextQuestion()}</p>}
      <Leaders view={view} leaders={me.leaders} />
    </>
  );
}
