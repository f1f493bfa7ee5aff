import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/report.ts';
import type { Report } from '../../shared/report/schema.ts';
import { titleOf } from '../games/title.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { Hardest, Untried } from './Hardest.tsx';
import { People } from './People.tsx';
import { Replay } from './Replay.tsx';
import * as css from './Report.module.css';
import { deleteRoom, downloadReport, fetchReport, type Hosted } from './requests.ts';

interface HeadingProps {
  room: Hosted;
  report: Report;
  /** The id of the earlier game that is shown. */
  game: string | undefined;
  choose(game: string | undefined): void;
}

function Heading({ room, report, game, choose }: HeadingProps): JSX.Element {
  const { setup, questions, headcount, earlierGames } = report;
  const run = useErrands();
  const facts = [
    titleOf(setup.game),
    setup.pack.title,
    words.questions({ count: questions.length }),
    words.people({ count: headcount }),
  ];
  return (
    <header class={css.bar}>
      <div>
        <h1>{words.heading({ code: room.code })}</h1>
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {earlierGames.length > 0 && (
        <select
          aria-label={words.game()}
          value={game ?? ''}
          onChange={(e) => choose(e.currentTarget.value || undefined)}
        >
          {earlierGames.map(({ id, game: kind, questions: count }, index) => (
            <option key={id} value={id}>
              {words.earlierGame({ number: index + 1, game: titleOf(kind), count })}
            </option>
          ))}
          <option value="">{words.currentGame()}</option>
        </select>
      )}
      {questions.length > 0 &&
        (['xlsx', 'csv'] as const).map((format) => (
          <Button key={format} onClick={() => run(() => downloadReport(room, game, format))}>
            {words.download({ format })}
          </Button>
        ))}
    </header>
  );
}

function DeleteRoom({ room, deleted }: { room: Hosted; deleted(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const run = useErrands();
  const close = (): void => setAsking(false);
  return (
    <>
      <button type="button" class={`button ${css.delete}`} onClick={() => setAsking(true)}>
        {words.deleteRoom()}
      </button>
      {asking && (
        <Dialog heading={words.askDelete({ code: room.code })} close={close}>
          <p>{words.deleteWarning()}</p>
          <div class="row">
            <Button onClick={close}>{words.keep()}</Button>
            <button
              type="button"
              class={`button ${css.delete}`}
              onClick={() => run(() => deleteRoom(room).then(deleted))}
            >
              {words.confirmDelete()}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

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
        <Button primary onClick={() => location.reload()}>
          {words.tryAgain()}
        </Button>
        {/* A deletion that failed halfway leaves no report, so the host must be able to finish it from here. */}
        <DeleteRoom room={room} deleted={deleted} />
      </Notice>
    );
  }
  if (!reply) return <Loading />;
  const { game, report } = reply;
  return (
    <div class={css.report} data-part="long-page">
      <Heading room={room} {...reply} game={(chosen ?? reply).game} choose={(id) => setChosen({ game: id })} />
      {report.questions.length === 0 ? (
        <p class="panel">{words.empty()}</p>
      ) : (
        <Fragment key={game}>
          {report.hardest.length > 0 && (
            <section class="panel">
              <h2>{words.hardest()}</h2>
              <Replay room={room} report={report} />
              <Hardest report={report} />
            </section>
          )}
          <People report={report} />
          <Untried report={report} />
        </Fragment>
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
