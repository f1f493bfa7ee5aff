import type { JSX } from 'preact';
import barWords from '../../shared/messages/en/site/pupil-bar.ts';
import words from '../../shared/messages/en/site/sitting.ts';
import type { Turn } from '../../shared/school/contract/replies.ts';
import { useFocus } from '../games/common/keyboard.ts';
import { useSpeech } from '../games/common/speech.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Confetti, Trophy } from '../parts/stage/Winners.tsx';
import { moment } from '../parts/text/moment.ts';
import { b } from '../parts/text/tags.tsx';
import * as css from './Homework.module.css';

interface Props {
  turn: Turn;
  isFresh: boolean;
  isPractice: boolean;
  again(): void;
}

function whyNothing({ nextAt }: Turn, isPractice: boolean): string {
  if (!isPractice) return words.nothingMissed();
  return nextAt === undefined ? words.nothingYet() : words.nextAt({ when: moment(nextAt) });
}

/** The mark and the best streak or, where there was nothing to answer, why not. */
export function Ending({ turn, isFresh, isPractice, again }: Props): JSX.Element {
  const { right, asked, bestStreak } = turn;
  const hasMark = asked > 0 && (isFresh || !isPractice);
  const result = right === asked ? 'perfect' : isPractice ? 'round' : 'homework';
  const heading = hasMark ? words.ending({ result }) : words.upToDate();
  const streak = words.bestStreak({ count: bestStreak });
  const detail = hasMark ? `${words.spokenMark({ right, asked })} ${streak}` : whyNothing(turn, isPractice);
  useSpeech(`${heading} ${detail}`, 'win', isFresh);
  const back = useFocus<HTMLAnchorElement>();
  return (
    <section class={css.ending} aria-labelledby="ending">
      {isFresh && <Confetti />}
      <h2 id="ending" class="headline">
        {heading}
      </h2>
      {hasMark ? (
        <>
          <Trophy />
          <p class={css.mark}>
            {words.mark({ right, asked, b })} <small>{words.firstTime()}</small>
          </p>
          <p class={css.streak}>{streak}</p>
        </>
      ) : (
        <p>{detail}</p>
      )}
      <div class="row">
        <a ref={back} class="button primary" href="/me">
          {barWords.back()}
        </a>
        {isPractice && isFresh && <Button onClick={again}>{words.anotherRound()}</Button>}
      </div>
    </section>
  );
}
