import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/pupil.ts';
import { useOutbox } from '../homework/use-outbox.ts';
import { agendaOf } from './agenda.ts';
import { signPupilIn } from './current.ts';
import * as css from './Pupil.module.css';
import type { Pupil, SignedInPupil } from './sign-in.ts';
import { useHome } from './use-home.ts';

/** The pupil's classes that are not in sight, each one tap away. Nothing looks for their live games. */
export function OtherClasses({ pupil }: { pupil: SignedInPupil }): JSX.Element | null {
  const others = pupil.passes.filter(({ id }) => id !== pupil.id);
  if (others.length === 0) return null;
  return (
    <nav class={css.classes} aria-label={words.otherClasses()}>
      {others.map((held) => (
        <OtherClass key={held.pass} held={held} />
      ))}
    </nav>
  );
}

function OtherClass({ held }: { held: Pupil }): JSX.Element {
  // An answer that was left waiting in that class is sent from here too.
  const { reply: me } = useHome(held, useOutbox(held));
  const count = me && agendaOf(me.assignments).toDo.length;
  return (
    <button type="button" onClick={() => signPupilIn(held)}>
      <bdi>{(me ?? held).class?.name ?? words.otherClass()}</bdi>{' '}
      {count !== undefined && <small class={count > 0 ? css.notable : 'hint'}>{words.toDo({ count })}</small>}
    </button>
  );
}
