import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useOutbox } from '../homework/use-outbox.ts';
import { lazy } from '../parts/page/lazy.tsx';
import { currentPupil, sayWhose, signPupilOut } from '../pupil/current.ts';
import { OwnPage } from '../pupil/OwnPage.tsx';
import { PassForm } from '../pupil/PassForm.tsx';
import type { SignedInPupil, Whose } from '../pupil/sign-in.ts';
import { WhoseDevice } from '../pupil/WhoseDevice.tsx';
import { redirect } from '../router.ts';

const Homework = lazy(() => import('../homework/Homework.tsx'));

function PagesOf({ pupil, assignment }: { pupil: SignedInPupil; assignment: string | undefined }): JSX.Element {
  const outbox = useOutbox(pupil);
  const [isAskedAgain, setAskedAgain] = useState(false);
  const [isAdding, setAdding] = useState(false);
  Homework.fetch();

  function say(whose: Whose): void {
    sayWhose(whose);
    setAskedAgain(false);
  }

  if (!pupil.whose || isAskedAgain) return <WhoseDevice pupil={pupil} say={say} />;
  if (assignment) return <Homework key={assignment} pupil={pupil} assignment={assignment} outbox={outbox} />;
  if (isAdding) return <PassForm onDone={() => setAdding(false)} />;
  return (
    <OwnPage pupil={pupil} outbox={outbox} askWhose={() => setAskedAgain(true)} addClass={() => setAdding(true)} />
  );
}

/** `/me` is the pupil's page, `/me#PASS` signs them in, and `/me/ID` is one homework or their practice. */
export default function Pupil({ parts, fragment }: { parts: string[]; fragment: string }): JSX.Element | null {
  const [scanned, setScanned] = useState<{ pass: string; count: number }>();
  useLayoutEffect(() => {
    if (!fragment) return;
    setScanned({ pass: fragment, count: (scanned?.count ?? 0) + 1 });
    redirect(location.pathname);
    // Even if the new pass fails, whoever holds it must not be left with the last pupil's page.
    const last = currentPupil.peek();
    if (last && last.whose !== 'own' && last.pass !== fragment) signPupilOut();
  }, [fragment]);

  const pupil = currentPupil.value;
  if (fragment) return null;
  if (scanned) return <PassForm key={scanned.count} scanned={scanned.pass} onDone={() => setScanned(undefined)} />;
  return pupil ? <PagesOf key={pupil.pass} pupil={pupil} assignment={parts[0]} /> : <PassForm />;
}
