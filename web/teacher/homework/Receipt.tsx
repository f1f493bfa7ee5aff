import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../../shared/messages/en/site/homework.ts';
import { attempt, showNotice, showRefusal } from '../../api.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { ConfirmButton } from '../../parts/controls/ConfirmButton.tsx';
import { Cancel, Dialog } from '../../parts/controls/Dialog.tsx';
import { useForm } from '../../parts/controls/use-form.ts';
import { Alert } from '../../parts/page/Notice.tsx';
import { moment } from '../../parts/text/moment.ts';
import { bdi } from '../../parts/text/tags.tsx';
import { DueField } from '../DueField.tsx';
import * as css from './Homework.module.css';
import { type Homework, moveDue, takeBack } from './requests.ts';

interface Props {
  homework: Homework;
  /** Undefined once it has been taken back. */
  changed(homework: Homework | undefined): void;
}

function DueDialog({ homework, changed, close }: Props & { close(): void }): JSX.Element {
  const [due, setDue] = useState(homework.due);
  const form = useForm(async () => {
    changed(await moveDue(homework, due));
    close();
  });
  return (
    <Dialog heading={words.whenDue()} close={close}>
      <form class={css.dueForm} onSubmit={form.submit}>
        <DueField value={due} onChange={setDue} />
        <Alert text={form.error} />
        <div class="row">
          <Cancel close={close} />
          <button type="submit" class="button primary" aria-busy={form.busy}>
            {words.save()}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Amendments({ homework, changed }: Props): JSX.Element {
  const [isMoving, setMoving] = useState(false);

  async function withdraw(): Promise<boolean> {
    const problem = await attempt(() => takeBack(homework));
    if (problem) showRefusal(problem.detail);
    else {
      showNotice(words.takenBack());
      changed(undefined);
    }
    return !problem;
  }

  return (
    <div class={css.amendments}>
      <Button onClick={() => setMoving(true)}>{words.changeDue()}</Button>
      <ConfirmButton
        label={words.takeBack()}
        question={words.askTakeBack()}
        hint={words.takeBackHint()}
        no={words.keep()}
        yes={words.takeBack()}
        run={withdraw}
      />
      {isMoving && <DueDialog homework={homework} changed={changed} close={() => setMoving(false)} />}
    </div>
  );
}

function Summary({ class: { name }, count, due }: Homework): JSX.Element {
  return (
    <>
      {count === undefined ? words.missedSetFor({ name, bdi }) : words.setFor({ name, count, bdi })}{' '}
      <span class={css.when}>{due === null ? words.noDue() : words.due({ when: moment(due) })}</span>
    </>
  );
}

/**
 * Says what was set, with ways to change it. Draw it before there is any homework too, because screen readers miss a
 * live region that arrives with its text.
 */
export function Receipt({
  homework,
  changed,
}: Pick<Props, 'changed'> & { homework: Homework | undefined }): JSX.Element {
  return (
    <div class={homework ? css.receipt : 'visually-hidden'}>
      <p role="status">{homework && <Summary {...homework} />}</p>
      {homework && <Amendments homework={homework} changed={changed} />}
    </div>
  );
}
