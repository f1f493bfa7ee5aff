import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/audience.ts';
import type { AudienceView } from '../../shared/room/audience/schema.ts';
import { CrowdArt } from '../art/CrowdArt.tsx';
import { useHeldKeyGuard } from '../games/quiz/keyboard.ts';
import { spokenQuestion } from '../games/quiz/speech.ts';
import { announce } from '../parts/page/announce.ts';
import { upcoming } from '../room/time/suspense.ts';
import { Asking, type Sent, useAnswer } from './Asking.tsx';
import { Between } from './Between.tsx';
import { amount, useAskedQuestion } from './game.ts';
import * as css from './Phone.module.css';
import './tokens.css';

/** An audience member's screen, for any quiz game. */
export default function Phone({ view, me, token }: { view: View; me: AudienceView; token: string }): JSX.Element {
  const [note, send] = useAnswer(view.code, token);
  const asked = useAskedQuestion(view);
  const { open } = me;
  const question = asked?.id === open?.question ? asked : null;
  const speech = question && spokenQuestion(question);
  useHeldKeyGuard();
  useEffect(() => {
    if (speech) announce(speech);
  }, [speech]);

  function content(): JSX.Element {
    if (!question || !open) return <Between view={view} me={me} />;
    const { worth, until, response } = open;
    const stored: Sent | null = response === null ? null : { question: question.id, response, state: 'in' };
    const sent = stored ?? (note?.question === question.id ? note : null);
    const closed = upcoming.value !== null && upcoming.value.audience?.open?.question !== question.id;
    return <Asking key={question.id} {...{ view, question, worth, until, sent, closed, send }} />;
  }

  return (
    <div class={css.phone}>
      <p class={css.standing} data-part="standing">
        <bdi>{me.name}</bdi>
        {me.score > 0 && <span>{words.rankOf({ rank: me.rank, size: me.size })}</span>}
        {view.game && <strong>{amount(view, me.score)}</strong>}
      </p>
      {content()}
      <CrowdArt />
    </div>
  );
}
