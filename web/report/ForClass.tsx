import type { JSX } from 'preact';
import classWords from '../../shared/messages/en/site/class-room.ts';
import homeworkWords from '../../shared/messages/en/site/homework.ts';
import words from '../../shared/messages/en/site/report.ts';
import { classPage } from '../classes/requests.ts';
import * as frameCss from '../parts/page/LongPage.module.css';
import { bdi } from '../parts/text/tags.tsx';
import { useSetMissed } from '../teacher/homework/use-set-missed.tsx';
import type { NamedClass } from '../teacher/lists.ts';
import type { LiveReport } from './use-report.ts';

/** What a class's game leads on to: the gradebook, and homework of what each pupil missed. */
export function ForClass({ to, live: { report, game } }: { to: NamedClass; live: LiveReport }): JSX.Element {
  const missed = useSetMissed(to, report.column ?? '');
  const isUnderWay = game === undefined && report.roomStatus === 'playing';
  return (
    <section class="panel" aria-label={words.forClass()}>
      <div class={frameCss.bar}>
        <p>
          {classWords.marksGoTo({ name: to.name, bdi })}{' '}
          <span class="hint">{isUnderWay ? words.homeworkLater() : homeworkWords.missedHint()}</span>
        </p>
        <a class="button" href={classPage(to.id)}>
          {words.gradebook()}
        </a>
        {!isUnderWay && report.hardest.length > 0 && missed.button}
      </div>
      {missed.outcome}
    </section>
  );
}
