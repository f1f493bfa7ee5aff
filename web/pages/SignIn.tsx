import type { JSX } from 'preact';
import { Gift } from '../library/Gift.tsx';
import { ByLink } from '../sign-in/ByLink.tsx';
import { AskToPair } from '../sign-in/lesson/AskToPair.tsx';
import { LessonEnded } from '../sign-in/lesson/LessonEnded.tsx';
import { Pair } from '../sign-in/lesson/Pair.tsx';

export default function SignIn({ parts: [way], fragment }: { parts: string[]; fragment: string }): JSX.Element {
  if (way === 'lesson') return <AskToPair />;
  if (way === 'ended') return <LessonEnded />;
  if (way === 'pair') return <Pair scanned={fragment} />;
  if (way === 'gift') return <Gift key={fragment} link={fragment} />;
  return <ByLink fragment={fragment} />;
}
