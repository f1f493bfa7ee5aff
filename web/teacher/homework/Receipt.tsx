import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/homework.ts';
import { showNotice } from '../../api.ts';
import { AskButton } from '../../parts/controls/AskButton.tsx';
import { moment } from '../../parts/text/moment.ts';
import { bdi } from '../../parts/text/tags.tsx';
import { AskedDue, dueIn } from '../DueField.tsx';
import * as css from './Homework.module.css';
import { type Homework, moveDue, takeBack } from './requests.ts';

interface Props {
  homework: Homework;
  /** Undefined once it has been taken back. */
  changed(homework: Homework | undefined): void;
}

function Amendments({ homework, changed }: Props): JSX.Element {
  async function withdraw(): Promise<void> {
    await takeBack(homework);
    showNotice(words.takenBack());
    changed(undefined);
  }
  return (
    <div class={css.amendments}>
      <AskButton
        label={words.changeDue()}
        heading={words.whenDue()}
        run={(fields) => moveDue(homework, dueIn(fields)).then(changed)}
      >
        <AskedDue value={homework.due} />
      </AskButton>
      <AskButton
        label={words.takeBack()}
        heading={words.askTakeBack()}
        hint={words.takeBackHint()}
        yes={words.takeBack()}
        look="danger"
        run={withdraw}
      />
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
