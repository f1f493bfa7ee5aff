import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/games/millionaire/screens.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import { QuestionCard } from '../quiz/QuestionCard.tsx';
import type { ScreenProps } from '../screen.ts';
import { Onward } from './Cards.tsx';
import { type Commentary, contestantOf } from './commentary.ts';
import { HotSeat } from './HotSeat.tsx';
import { Lozenges } from './Lozenges.tsx';
import * as css from './Play.module.css';
import { Poll } from './Poll.tsx';
import type { MillionaireRoom, Scene } from './scene.ts';
import './tokens.css';

interface PlayProps {
  view: MillionaireRoom;
  scene: Scene;
  said: Commentary;
  layout: ScreenProps['layout'];
  act?: ScreenProps['act'];
  /** The letter that this device locked in. The view does not carry it until the question closes. */
  picked?: string;
  /** Lets the player cut a verdict short. */
  dismiss?(): void;
}

/** A question, from when it is asked, through the suspense, to the verdict. */
export function Play({ view, scene, said, layout, act, picked, dismiss }: PlayProps): JSX.Element | null {
  const last = scene.kind === 'verdict' ? scene.last : null;
  const question = last?.question ?? view.game.question;
  if (!question) return null;
  const poll = last ? null : view.game.poll;
  const result = last?.results[0];
  const held = scene.kind === 'held' ? question.choices?.find(({ letter }) => letter === picked)?.text : undefined;
  const flipped = scene.kind === 'question' ? scene.flipped : null;
  const language = view.setup.pack?.language;
  return (
    <div class={css.play}>
      {poll ? (
        <Poll {...poll} />
      ) : (
        <div class={css.set}>
          {scene.player && <HotSeat player={contestantOf(view, scene.player)?.id ?? scene.player} />}
        </div>
      )}
      <div class={css.callout}>
        <div>
          <h2 key={said.headline}>{said.headline}</h2>
          <p>{said.prompt}</p>
        </div>
        {last && dismiss && <Onward dismiss={dismiss}>{words.next()}</Onward>}
      </div>
      {last?.note && (
        <p class={css.aside} data-part="aside" dir="auto" lang={language}>
          <RichText text={last.note} />
        </p>
      )}
      {flipped && (
        <p class={css.aside} data-part="aside">
          {words.flipped({
            question: () => (
              <bdi lang={language}>
                <RichText text={flipped.question.text} />
              </bdi>
            ),
            answer: () => (
              <b dir="auto" lang={language}>
                <RichText text={flipped.answer} />
              </b>
            ),
          })}
        </p>
      )}
      <QuestionCard
        key={question.id}
        question={{ ...question, value: null }}
        language={language}
        autoplay={layout === 'stage' && scene.kind === 'question' && !view.paused}
      />
      <Lozenges
        key={`${question.id} ${view.game.phase}`}
        choices={question.choices}
        language={language}
        locked={scene.kind === 'breath' ? scene.locked : (held ?? result?.response)}
        answer={(result?.verdict === 'right' && result.response) || last?.answer}
        onPick={act && ((choice) => act('answer', { choice }))}
      />
    </div>
  );
}
