import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/report.ts';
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

/** With no game chosen and no questions yet in the current one, this loads the report of the game before. */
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
      <Notice heading={words.noReport()} text={error}>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {words.tryAgain()}
        </button>
        {/* A deletion that failed halfway leaves no report, so the host must be able to finish it from here. */}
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
        <p class="panel">{words.empty()}</p>
      ) : (
        <>
          <section class="panel">
            <h2>{words.hardest()}</h2>
            <Replay room={room} report={report} />
            <Hardest key={game} report={report} />
          </section>
          <People key={game} report={report} />
        </>
      )}
      <footer class={css.bar}>
        <p class="hint">{words.keptFor({ days: LIMITS.roomDays })}</p>
        <a class="button" href={`/room#${room.code}`}>
          {words.toRoom()}
        </a>
        <DeleteRoom room={room} deleted={deleted} />
      </footer>
    </div>
  );
}
