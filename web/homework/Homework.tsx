import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import barWords from '../../shared/messages/en/site/pupil-bar.ts';
import shellWords from '../../shared/messages/en/site/shell.ts';
import words from '../../shared/messages/en/site/sitting.ts';
import { PRACTICE } from '../../shared/school/contract/codes.ts';
import type { Turn } from '../../shared/school/contract/replies.ts';
import { kindScreens } from '../games/common/kinds.ts';
import { Button } from '../parts/controls/Button.tsx';
import { MuteButton } from '../parts/page/MuteButton.tsx';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { mediaPlayer } from '../parts/stage/media-player.ts';
import { asPupil, isSignedIn, signPupilIn } from '../pupil/current.ts';
import { withFittingPass } from '../pupil/fitting-pass.ts';
import { PupilFrame } from '../pupil/PupilFrame.tsx';
import type { SignedInPupil } from '../pupil/sign-in.ts';
import { OwnReader } from '../read-aloud/ReadAloud.tsx';
import { useHandsGuard } from '../room/hands/hands.ts';
import { playAlone, wakeSound } from '../sound/sound.ts';
import { Ending } from './Ending.tsx';
import * as css from './Homework.module.css';
import { Marked, verdictToRead } from './Marked.tsx';
import type { Outbox } from './outbox.ts';
import { progressOf } from './progress.ts';
import { Question } from './Question.tsx';
import { createSitting, type Scene } from './sitting.ts';
import { useReturn } from './use-outbox.ts';

interface Props {
  pupil: SignedInPupil;
  assignment: string;
  outbox: Outbox;
}

/** The progress and the streak as they now stand. */
function standingOf(scene: Scene): Turn | undefined {
  if (scene.is === 'marked') return scene.feedback.next;
  return 'turn' in scene ? scene.turn : undefined;
}

/** Back or a bookmark can lead to the homework of another of the pupil's classes, which then comes into sight. */
function askNext(pupil: SignedInPupil, assignment: string): Promise<Turn> {
  return withFittingPass(pupil, async (held) => {
    const turn = await asPupil<Turn>(held, { path: `/assignments/${assignment}/next` });
    if (held.id !== pupil.id && isSignedIn(held)) signPupilIn(held);
    return turn;
  });
}

/** A homework or a round of practice, played like a show with one contestant. */
export default function Homework({ pupil, assignment, outbox }: Props): JSX.Element {
  const sitting = useMemo(() => createSitting(assignment, outbox, () => askNext(pupil, assignment)), []);
  useLayoutEffect(() => {
    void sitting.open();
    playAlone(true);
    // These are fetched now, since the connection may be down by the time that a question needs them.
    wakeSound();
    kindScreens();
    mediaPlayer();
    return () => {
      sitting.close();
      playAlone(false);
    };
  }, []);

  const scene = sitting.scene.value;
  const question = 'turn' in scene ? scene.turn.question : null;
  const prompt = `${scene.is} ${question?.id}`;
  useHandsGuard(prompt);
  useLayoutEffect(() => scrollTo(0, 0), [prompt]);
  useReturn(() => scene.is === 'failed' && sitting.open());

  const isPractice = assignment === PRACTICE;
  const standing = standingOf(scene);
  const title = isPractice ? words.practice() : (standing?.title ?? words.homework());
  const language = 'turn' in scene ? scene.turn.language : undefined;
  const toRead = scene.is === 'marked' ? verdictToRead(scene) : question;

  function content(): JSX.Element | null {
    if (scene.is === 'loading') return <Loading />;
    if (scene.is === 'over') return <Ending {...scene} isPractice={isPractice} again={sitting.open} />;
    if (scene.is === 'failed') {
      const isGone = scene.problem.status === 404;
      return (
        <Notice heading={words.unopened()} text={isGone ? words.gone() : scene.problem.detail}>
          {!isGone && <Button onClick={sitting.open}>{shellWords.retry()}</Button>}
          <a class="button primary" href="/me">
            {barWords.back()}
          </a>
        </Notice>
      );
    }
    if (!question) return null;
    if (scene.is === 'marked') return <Marked {...scene} question={question} next={sitting.next} />;
    const isWaiting = outbox.unsent.value.includes(assignment);
    return <Question scene={scene} question={question} isWaiting={isWaiting} answer={sitting.answer} />;
  }

  return (
    <PupilFrame pupil={pupil} title={title}>
      <div class={css.homework} data-part="long-page">
        <div class={css.heading}>
          <a class="icon-button" href="/me" title={barWords.back()}>
            <span class="visually-hidden">{barWords.back()}</span>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M20 12H5m6-7l-7 7 7 7" />
            </svg>
          </a>
          <h1 dir="auto">{title}</h1>
          <OwnReader text={toRead} language={language} />
          <MuteButton />
        </div>
        {standing && question && 'turn' in scene && <Progress shown={scene.turn} standing={standing} />}
        {content()}
      </div>
    </PupilFrame>
  );
}

function Progress({ shown, standing }: { shown: Turn; standing: Turn }): JSX.Element {
  const { text, share } = progressOf(shown, standing);
  const { streak } = standing;
  return (
    <div class={css.progress}>
      <p>{text}</p>
      <div class={css.track} aria-hidden="true">
        <i style={{ width: `${100 * share}%` }} />
      </div>
      {streak > 1 && (
        <p key={streak} class={css.streak}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M14 1L4 14h7l-1 9 10-13h-7z" />
          </svg>
          {words.streak({ count: streak })}
        </p>
      )}
    </div>
  );
}
