import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/report.ts';
import { titleOf } from '../games/title.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import * as frameCss from '../parts/page/LongPage.module.css';
import { LongPage } from '../parts/page/LongPage.tsx';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import type { NamedClass } from '../teacher/lists.ts';
import { ForClass } from './ForClass.tsx';
import { GamePicker } from './GamePicker.tsx';
import { Hardest, Untried } from './Hardest.tsx';
import { KeepAnswers } from './KeepAnswers.tsx';
import { People } from './People.tsx';
import { Replay } from './Replay.tsx';
import * as css from './Report.module.css';
import { QuestionDialog } from './RulingDialogs.tsx';
import { deleteRoom, downloadReport, type Hosted } from './requests.ts';
import { type LiveReport, useReport } from './use-report.ts';

interface Props {
  room: Hosted;
  /** The class that the room was opened for, if its teacher is signed in here. */
  forClass: NamedClass | undefined;
  deleted(marksStay: boolean): void;
}

function factsOf({ report: { setup, questions, headcount } }: LiveReport): (string | undefined)[] {
  return [
    titleOf(setup.game),
    setup.pack.title,
    words.questions({ count: questions.length }),
    words.people({ count: headcount }),
  ];
}

function Actions({ room, live }: { room: Hosted; live: LiveReport }): JSX.Element {
  const run = useErrands();
  return (
    <>
      <GamePicker live={live} />
      {live.report.questions.length > 0 &&
        (['xlsx', 'csv'] as const).map((format) => (
          <Button key={format} onClick={() => run(() => downloadReport(room, live.game, format))}>
            {words.download({ format })}
          </Button>
        ))}
    </>
  );
}

function DeleteRoom({ room, forClass, deleted, live }: Props & { live?: LiveReport }): JSX.Element {
  const marksStay = (forClass ?? live?.report.column) !== undefined;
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
          <p>{marksStay ? words.deleteClassWarning() : words.deleteWarning()}</p>
          {marksStay && <p>{words.marksStay()}</p>}
          <div class="row">
            <Button onClick={close}>{words.keep()}</Button>
            <button
              type="button"
              class={`button ${css.delete}`}
              onClick={() => run(() => deleteRoom(room).then(() => deleted(marksStay)))}
            >
              {words.confirmDelete()}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Findings({ room, forClass, live }: Props & { live: LiveReport }): JSX.Element {
  const { report } = live;
  // The report is often opened on the projector, so no name is in the page until the host asks.
  const [withNames, showNames] = useState(false);
  const [opened, open] = useState<string>();
  const question = report.questions.find(({ id }) => id === opened);
  return (
    <>
      <KeepAnswers report={report} />
      {report.hardest.length > 0 && (
        <section class="panel">
          <h2>{words.hardest()}</h2>
          <Replay room={room} classId={forClass?.id} report={report} />
          <Hardest report={report} open={open} />
        </section>
      )}
      <People live={live} shown={withNames} setShown={showNames} />
      <Untried report={report} open={open} />
      {question && (
        <QuestionDialog question={question} live={live} withNames={withNames} close={() => open(undefined)} />
      )}
    </>
  );
}

export function HostedReport(props: Props): JSX.Element {
  const { room, forClass } = props;
  const { live, error } = useReport(room);
  if (error) {
    return (
      <Notice heading={words.noReport()} text={error}>
        <Button primary onClick={() => location.reload()}>
          {words.tryAgain()}
        </Button>
        {/* A deletion that failed halfway leaves no report, so the host must be able to finish it from here. */}
        <DeleteRoom {...props} />
      </Notice>
    );
  }
  if (!live) return <Loading />;
  const [first] = live.report.questions;
  return (
    <LongPage
      heading={words.heading({ code: room.code })}
      facts={factsOf(live)}
      actions={<Actions room={room} live={live} />}
    >
      {forClass && <ForClass key={live.game} to={forClass} live={live} />}
      {first ? <Findings key={first.id} {...props} live={live} /> : <p class="panel">{words.empty()}</p>}
      <footer class={frameCss.bar}>
        <p class="hint">{words.keptFor({ days: LIMITS.roomDays })}</p>
        <a class="button" href={`/room#${room.code}`}>
          {words.toRoom()}
        </a>
        <DeleteRoom {...props} live={live} />
      </footer>
    </LongPage>
  );
}
