import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../shared/messages/en/site/pupil.ts';
import shellWords from '../../shared/messages/en/site/shell.ts';
import { PRACTICE } from '../../shared/school/contract/codes.ts';
import type { PupilHome } from '../../shared/school/contract/replies.ts';
import type { Outbox } from '../homework/outbox.ts';
import { useReturn } from '../homework/use-outbox.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Pending } from '../parts/page/Notice.tsx';
import { useRefresh, useReply } from '../parts/requests/use-reply.ts';
import { type Assignment, agendaOf, dueInWords } from './agenda.ts';
import * as barCss from './Bar.module.css';
import { asPupil, currentPupil, signPupilIn } from './current.ts';
import { LiveGames, useLiveRooms } from './LiveGames.tsx';
import * as css from './Pupil.module.css';
import { PupilFrame } from './PupilFrame.tsx';
import { LAPSE_MINUTES, type SignedInPupil } from './sign-in.ts';

interface Props {
  pupil: SignedInPupil;
  outbox: Outbox;
  askWhose(): void;
}

/** A pupil's own page: a game that is on, what is due, and practice. */
export function OwnPage({ pupil, outbox, askWhose }: Props): JSX.Element {
  const unsent = outbox.unsent.value;
  const { reply: me, error, refresh } = useReply(() => asPupil<PupilHome>(pupil, { path: '/me' }), []);
  useRefresh(refresh, [outbox.delivered.value]);
  useReturn(refresh);
  const { rooms, isResting } = useLiveRooms(pupil);

  useEffect(() => {
    // The teacher may have mended the name since.
    if (me && me.name !== pupil.name && currentPupil.peek()?.id === me.id) signPupilIn({ ...pupil, name: me.name });
  }, [me]);

  const { toDo, finished } = agendaOf(me?.assignments ?? []);
  return (
    <PupilFrame pupil={pupil} title={words.title()}>
      <div class={css.home} data-part="long-page">
        <h1 class="headline">{me ? <bdi>{me.class.name}</bdi> : words.title()}</h1>
        <LiveGames pupil={pupil} rooms={rooms} />

        <h2>{words.homework()}</h2>
        {(!me || error) && <Pending error={error} />}
        {!me && unsent.length > 0 && <p class="waiting">{words.answerWaiting()}</p>}
        {error && <Button onClick={refresh}>{shellWords.retry()}</Button>}
        {me && toDo.length === 0 && <p class="hint">{words.nothingDue()}</p>}
        {toDo.map((one, place) => (
          <ToDo key={one.id} assignment={one} isFirst={place === 0} isWaiting={unsent.includes(one.id)} />
        ))}
        {finished.length > 0 && <Finished assignments={finished} />}

        <h2>{words.practice()}</h2>
        <a class={`panel ${css.work}`} href={`/me/${PRACTICE}`}>
          <h3>{words.round()}</h3>
          <p class="hint">{words.practiceHint()}</p>
          {me && unsent.includes(PRACTICE) && <p class={css.notable}>{words.answerWaiting()}</p>}
          <span class="button">{words.practise()}</span>
        </a>

        {/* Any tap rouses the lookout, so the button needs no handler of its own. */}
        {isResting && <Button>{words.lookAgain()}</Button>}
        <footer class={css.footer}>
          <p class="hint">{pupil.whose === 'own' ? words.onOwn() : words.onShared({ minutes: LAPSE_MINUTES })}</p>
          <button type="button" class={barCss.quiet} onClick={askWhose}>
            {words.change()}
          </button>
          <a class={barCss.quiet} href="/#front">
            {words.frontPage()}
          </a>
        </footer>
      </div>
    </PupilFrame>
  );
}

function ToDo(props: { assignment: Assignment; isFirst: boolean; isWaiting: boolean }): JSX.Element {
  const { id, title, due, done, total, asked } = props.assignment;
  const now = Date.now();
  return (
    <a class={`panel ${css.work}`} href={`/me/${id}`}>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      {due !== null && <p class={due < now ? css.notable : undefined}>{dueInWords(due, now)}</p>}
      <p class="hint">{asked > 0 ? words.progress({ done, total }) : words.questions({ total })}</p>
      {props.isWaiting && <p class={css.notable}>{words.answerWaiting()}</p>}
      <span class={props.isFirst ? 'button primary' : 'button'}>{asked > 0 ? words.carryOn() : words.start()}</span>
    </a>
  );
}

function Finished({ assignments }: { assignments: Assignment[] }): JSX.Element {
  return (
    <details class={`panel ${css.finished}`}>
      <summary>{words.finished({ count: assignments.length })}</summary>
      <ul>
        {assignments.map(({ id, title, right, asked }) => (
          <li key={id}>
            <a href={`/me/${id}`}>
              <bdi>{title}</bdi> <b>{asked > 0 ? words.mark({ right, asked }) : words.nothingMissed()}</b>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
