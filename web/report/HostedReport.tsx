import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { Report } from '../../shared/report/schema.ts';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { DeleteRoom } from './DeleteRoom.tsx';
import { Hardest } from './Hardest.tsx';
import { Heading } from './Heading.tsx';
import { People } from './People.tsx';
import { Replay } from './Replay.tsx';
import * as css from './Report.module.css';
import { fetchReport, type Hosted } from './requests.ts';

interface Shown {
  game: string | undefined;
  report: Report;
}

/** Until the host chooses, it is the latest game that has something to report. */
async function load(room: Hosted, chosen: Pick<Shown, 'game'> | undefined): Promise<Shown> {
  const report = await fetchReport(room, chosen?.game);
  const earlier = report.earlierGames.at(-1)?.id;
  const looksBack = !chosen && earlier && report.questions.length === 0;
  return looksBack ? load(room, { game: earlier }) : { game: chosen?.game, report };
}

export function HostedReport({ room, deleted }: { room: Hosted; deleted(): void }): JSX.Element {
  const [chosen, setChosen] = useState<Pick<Shown, 'game'>>();
  const { reply, error } = useReply(() => load(room, chosen), [chosen]);
  if (error) {
    return (
      <Notice heading="No report" text={error}>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
        {/* A deletion that was cut short is finished from here. */}
        <DeleteRoom room={room} deleted={deleted} />
      </Notice>
    );
  }
  if (!reply) return <Loading />;
  const { game, report } = reply;
  return (
    <div class={css.report}>
      <Heading room={room} {...reply} game={(chosen ?? reply).game} choose={(id) => setChosen({ game: id })} />
      {report.questions.length === 0 ? (
        <p class="panel">There is nothing to report yet. A quiz question appears here once its answer is shown.</p>
      ) : (
        <>
          <section class="panel">
            <h2>Hardest questions</h2>
            <Replay room={room} report={report} />
            <Hardest key={game} report={report} />
          </section>
          <People key={game} report={report} />
        </>
      )}
      <footer class={css.bar}>
        <p class="hint">A room and its reports are kept for {LIMITS.roomDays} days after it opens.</p>
        <a class="button" href={`/room#${room.code}`}>
          Back to the room
        </a>
        <DeleteRoom room={room} deleted={deleted} />
      </footer>
    </div>
  );
}
