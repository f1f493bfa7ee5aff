import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../shared/messages/en/site/pupil.ts';
import shellWords from '../../shared/messages/en/site/shell.ts';
import { PRACTICE } from '../../shared/school/contract/codes.ts';
import type { Outbox } from '../homework/outbox.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Pending } from '../parts/page/Notice.tsx';
import { bdi } from '../parts/text/tags.tsx';
import { type Assignment, agendaOf, dueInWords, progressInWords } from './agenda.ts';
import * as barCss from './Bar.module.css';
import { currentPupil, lostClass, signPupilIn } from './current.ts';
import { LiveGames, useLiveRooms } from './LiveGames.tsx';
import { OtherClasses } from './OtherClasses.tsx';
import * as css from './Pupil.module.css';
import { PupilFrame } from './PupilFrame.tsx';
import { LAPSE_MINUTES, type SignedInPupil } from './sign-in.ts';
import { useHome } from './use-home.ts';

interface Props {
  pupil: SignedInPupil;
  outbox: Outbox;
  askWhose(): void;
  addClass(): void;
}

/** A pupil's own page: a game that is on, what is due, and practice. */
export function OwnPage({ pupil, outbox, askWhose, addClass }: Props): JSX.Element {
  const unsent = outbox.unsent.value;
  const { reply: me, error, refresh } = useHome(pupil, outbox);
  const { rooms, isResting } = useLiveRooms(pupil);

  useEffect(() => {
    // The teacher may have mended either name since.
    const isMended = me && (me.name !== pupil.name || me.class.name !== pupil.class?.name);
    if (isMended && currentPupil.peek()?.id === me.id) signPupilIn({ ...me, pass: pupil.pass });
  }, [me]);

  const { toDo, finished } = agendaOf(me?.assignments ?? []);
  return (
    <PupilFrame pupil={pupil} title={words.title()}>
      <div class={css.home} data-part="long-page">
        <h1 class="headline">
          <bdi>{(me ?? pupil).class?.name ?? words.title()}</bdi>
        </h1>
        <OtherClasses pupil={pupil} />
        {lostClass.value && (
          <p class="waiting" role="alert">
            {words.lostClass({ group: lostClass.value, bdi })}
          </p>
        )}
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
          {pupil.whose === 'own' && (
            <button type="button" class={barCss.quiet} onClick={addClass}>
              {words.addClass()}
            </button>
          )}
          <a class={barCss.quiet} href="/#front">
            {words.frontPage()}
          </a>
        </footer>
      </div>
    </PupilFrame>
  );
}

function ToDo(props: { assignment: Assignment; isFirst: boolean; isWaiting: boolean }): JSX.Element {
  const { id, title, due, asked } = props.assignment;
  const now = Date.now();
  return (
    <a class={`panel ${css.work}`} href={`/me/${id}`}>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      {due !== null && <p class={due < now ? css.notable : undefined}>{dueInWords(due, now)}</p>}
      <p class="hint">{progressInWords(props.assignment)}</p>
      {props.isWaiting && <p class={css.notable}>{words.answerWaiting()}</p>}
      <span class={props.isFirst ? 'button primary' : 'button'}>{asked > 0 ? words.carryOn() : words.start()}</span>
    </a>
  );
}

function Finished({ assignments }: { assignments: Assignment[] }): JSX.Element {
  return (
    <details class={`panel ${css.fold}`}>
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
