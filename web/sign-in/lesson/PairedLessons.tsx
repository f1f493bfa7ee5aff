import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/lesson.ts';
import { attempt, showNotice, showRefusal } from '../../api.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { ConfirmButton } from '../../parts/controls/ConfirmButton.tsx';
import { useErrands } from '../../parts/requests/use-errands.ts';
import * as css from '../SignIn.module.css';
import { pairedLessons, prolong, unpair } from './paired.ts';
import { timeOfDay } from './timetable.ts';

const EXTRA_MINUTES = 15;

/** The classroom computers that this device has signed in, each with the ways to lengthen and end its lesson. */
export function PairedLessons(): JSX.Element {
  const run = useErrands();
  async function end(code: string): Promise<boolean> {
    const problem = await attempt(() => unpair(code));
    if (problem) showRefusal(problem.detail);
    else showNotice(words.ended());
    return !problem;
  }
  return (
    <>
      {pairedLessons().map(({ code, endsAt }) => (
        <div key={code} class={`panel ${css.news}`}>
          <p>{words.paired({ code, time: timeOfDay(endsAt) })}</p>
          <Button onClick={() => run(() => prolong({ code, endsAt }, EXTRA_MINUTES))}>
            {words.prolong({ minutes: EXTRA_MINUTES })}
          </Button>
          <ConfirmButton
            label={words.end()}
            question={words.askEnd()}
            hint={words.endMeans()}
            no={words.keepOn()}
            yes={words.endNow()}
            run={() => end(code)}
          />
        </div>
      ))}
    </>
  );
}
