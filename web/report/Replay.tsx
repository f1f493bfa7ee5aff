import type { JSX } from 'preact';
import type { GameChoice } from '../../shared/api/client.ts';
import words from '../../shared/messages/en/site/report.ts';
import { FEWEST_QUESTIONS } from '../../shared/questions/columns.ts';
import type { Report } from '../../shared/report/schema.ts';
import { client } from '../api.ts';
import { Button } from '../parts/controls/Button.tsx';
import * as frameCss from '../parts/page/LongPage.module.css';
import { useErrands } from '../parts/requests/use-errands.ts';
import { navigate } from '../router.ts';
import { openRoom } from '../setup/open-room.ts';
import { MOST_REPLAYED, type Replay as Plan, replayOf } from './replay-pack.ts';
import type { Hosted } from './requests.ts';

function explanation({ missed, added }: Plan): string {
  if (missed === 0) return words.noneMissed();
  const found = words.missed({ count: missed });
  if (missed > MOST_REPLAYED) return `${found} ${words.hardestOnly({ count: MOST_REPLAYED })}`;
  return added > 0 ? `${found} ${words.filled({ count: FEWEST_QUESTIONS })}` : found;
}

interface Props {
  room: Hosted;
  /** A new room is for the same class as this one. */
  classId: string | undefined;
  report: Report;
}

export function Replay({ room, classId, report }: Props): JSX.Element {
  const run = useErrands();
  const plan = replayOf(report);
  const { choice } = plan;
  // Another game in this room would cut short the one that is being played.
  const roomIsFree = report.roomStatus !== 'playing';

  async function playHere(next: GameChoice): Promise<void> {
    await client.act(room.code, room.token, 'next-game', next);
    navigate(`/room#${room.code}`);
  }

  async function playElsewhere(next: GameChoice): Promise<void> {
    navigate(`/room#${await openRoom({ ...next, class: classId }, [], false)}`);
  }

  return (
    <div class={frameCss.bar}>
      <p class="hint">{explanation(plan)}</p>
      {choice && roomIsFree && (
        <Button primary onClick={() => run(() => playHere(choice))}>
          {words.playHere()}
        </Button>
      )}
      {choice && <Button onClick={() => run(() => playElsewhere(choice))}>{words.playElsewhere()}</Button>}
    </div>
  );
}
