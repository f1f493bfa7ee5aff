import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/play-missed.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { showNotice } from '../api.ts';
import { inClass } from '../classes/requests.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { playWithClass } from './play-with-class.ts';

async function playMissed(classId: string): Promise<void> {
  const pack = await inClass<Pack>(classId, '/missed');
  if (pack.questions.length === 0) showNotice(words.nothingMissed());
  else await playWithClass(classId, pack);
}

/** Opens a game of the questions that most of the class gets wrong. */
export function PlayMissed({ classId, primary }: { classId: string; primary?: boolean }): JSX.Element {
  const run = useErrands();
  return (
    <Button primary={primary} onClick={() => run(() => playMissed(classId))}>
      {words.play()}
    </Button>
  );
}
