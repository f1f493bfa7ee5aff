import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../../shared/messages/en/site/homework.ts';
import { useForm } from '../../parts/controls/use-form.ts';
import { Alert } from '../../parts/page/Notice.tsx';
import type { NamedClass } from '../lists.ts';
import { Receipt } from './Receipt.tsx';
import { type Homework, setMissed } from './requests.ts';
import { SetButton } from './SetButton.tsx';

/** One click sets what each pupil missed of a column. The button goes among a page's others, and its outcome below them. */
export function useSetMissed(to: NamedClass, column: string): { button: JSX.Element; outcome: JSX.Element } {
  const [homework, setHomework] = useState<Homework>();
  const form = useForm(async () => setHomework(await setMissed(to, column, Date.now())));
  return {
    button: (
      <SetButton form={form} homework={homework}>
        {words.setMissed()}
      </SetButton>
    ),
    outcome: (
      <>
        <Alert text={form.error} />
        <Receipt homework={homework} changed={setHomework} />
      </>
    ),
  };
}
