import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/lesson.ts';
import { showNotice } from '../../api.ts';
import { AskButton } from '../../parts/controls/AskButton.tsx';
import { Button } from '../../parts/controls/Button.tsx';
import { useErrands } from '../../parts/requests/use-errands.ts';
import { timeOfDay } from '../../parts/text/time-of-day.ts';
import * as css from '../SignIn.module.css';
import { pairedLessons, prolong, unpair } from './paired.ts';

const EXTRA_MINUTES = 15;

/** The classroom computers that this device has signed in, each with the ways to lengthen and end its lesson. */
export function PairedLessons(): JSX.Element {
  const run = useErrands();
  return (
    <>
      {pairedLessons().map(({ code, endsAt }) => (
        <div key={code} class={`panel ${css.news}`}>
          <p>{words.paired({ code, time: timeOfDay(endsAt) })}</p>
          <Button onClick={() => run(() => prolong({ code, endsAt }, EXTRA_MINUTES))}>
            {words.prolong({ minutes: EXTRA_MINUTES })}
          </Button>
          <AskButton
            label={words.end()}
            heading={words.askEnd()}
            hint={words.endMeans()}
            yes={words.endNow()}
            run={() => unpair(code).then(() => showNotice(words.ended()))}
          />
        </div>
      ))}
    </>
  );
}
