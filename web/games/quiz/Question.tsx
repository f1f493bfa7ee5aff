import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { QuizView } from '../../../shared/games/quiz/contract.ts';
import gameWords from '../../../shared/messages/en/site/games/common.ts';
import words from '../../../shared/messages/en/site/games/quiz/screens.ts';
import { isAloud, rulesOf } from '../../../shared/room/state/rules.ts';
import type { QuestionView } from '../../../shared/room/views/question-schema.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { announce } from '../../parts/page/announce.ts';
import { Countdown } from '../../parts/stage/Countdown.tsx';
import { b } from '../../parts/text/tags.tsx';
import { AnswerControls, controlsKey } from '../common/AnswerControls.tsx';
import { OpenQuestion } from '../common/OpenQuestion.tsx';
import { Standings } from '../common/Standings.tsx';
import { spokenQuestion } from '../common/speech.ts';
import type { ScreenProps } from '../screen.ts';
import { AnswerSlip, useSent } from './AnswerSlip.tsx';
import { promptOf, rewardsSpeed, useCue } from './commentary.ts';
import * as css from './Screen.module.css';

/** With nobody to copy from the screen, what is typed there need not be masked, and there is no roll to call. */
function isAlone({ players, setup }: Envelope): boolean {
  return players.filter(({ bot }) => !bot).length === 1 && rulesOf(setup).playAlongSeconds === 0;
}

/** The open question, with its clock, the means to answer it, and who has. Give it a key for each question. */
export function Question({ question, ...given }: ScreenProps<QuizView> & { question: QuestionView }): JSX.Element {
  const { view, layout, seats } = given;
  const [sent, act] = useSent(given.act);
  const props = { ...given, act, mover: view.paused ? null : given.mover, question };
  const isPrivate = layout === 'phone' || isAlone(view);
  const isHandedIn = isPrivate && seats.length === 1 && seats.every(({ id }) => view.replied.includes(id));
  const { number, total, tieBreak } = view.game;
  const prompt = promptOf(view, props.mover?.id, isHandedIn);
  useCue(`${tieBreak ? words.tieBreak() : words.spokenNumber({ number, total })} ${spokenQuestion(question)}`, 'card');
  useEffect(() => announce(prompt), [prompt]);
  return (
    <>
      <header class={css.masthead}>
        <h2>{tieBreak ? <b>{words.tieBreak()}</b> : words.number({ number, total, b })}</h2>
        <p key={prompt}>
          {prompt} {rewardsSpeed(view) && !tieBreak && <small>{words.speed()}</small>}
        </p>
        <Countdown start={view.clockStart} deadline={view.hold?.until ?? view.deadline} />
      </header>
      <OpenQuestion
        {...props}
        worth={gameWords.worth({ value: question.value ?? 0 })}
        question={isHandedIn ? { ...question, kind: undefined, choices: null } : question}
      >
        {isHandedIn && <AnswerSlip sent={sent} question={question} />}
      </OpenQuestion>
      {!isAloud(view) && (
        <>
          <div class={css.controls}>
            <AnswerControls key={controlsKey(view, seats)} {...props} layout={isPrivate ? 'phone' : layout} />
          </div>
          <footer class={css.footer}>
            <Standings view={view} roll={!isAlone(view)} />
          </footer>
        </>
      )}
    </>
  );
}
