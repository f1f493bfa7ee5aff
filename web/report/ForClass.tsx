import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import classWords from '../../shared/messages/en/site/class-room.ts';
import words from '../../shared/messages/en/site/report.ts';
import { rulesOf } from '../../shared/room/state/rules.ts';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { bdi } from '../parts/text/tags.tsx';
import { Receipt } from '../teacher/homework/Receipt.tsx';
import { type Homework, setMissed, usualTerms } from '../teacher/homework/requests.ts';
import { SetButton } from '../teacher/homework/SetButton.tsx';
import type { NamedClass } from '../teacher/lists.ts';
import * as css from './Report.module.css';
import type { LiveReport } from './use-report.ts';

/** What a class's game leads on to: the gradebook, and homework of what each pupil missed. */
export function ForClass({ to, live: { report, game } }: { to: NamedClass; live: LiveReport }): JSX.Element {
  const [homework, setHomework] = useState<Homework>();
  const isUnderWay = game === undefined && report.roomStatus === 'playing';
  const form = useForm(async () => {
    const { offerDecoys, spelling } = rulesOf(report.setup);
    setHomework(await setMissed(to, report.column ?? '', { ...usualTerms(Date.now()), offerDecoys, spelling }));
  });
  return (
    <section class="panel" aria-label={words.forClass()}>
      <div class={css.bar}>
        <p>
          {classWords.marksGoTo({ name: to.name, bdi })}{' '}
          <span class="hint">{isUnderWay ? words.homeworkLater() : words.missedHint()}</span>
        </p>
        <a class="button" href={`/class/${to.id}`}>
          {words.gradebook()}
        </a>
        {!isUnderWay && report.hardest.length > 0 && (
          <SetButton form={form} homework={homework}>
            {words.setMissed()}
          </SetButton>
        )}
      </div>
      <Alert text={form.error} />
      <Receipt homework={homework} changed={setHomework} />
    </section>
  );
}
