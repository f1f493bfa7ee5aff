import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/core/limits.ts';
import words from '../../../shared/messages/en/site/lesson.ts';
import { PAIRING_LENGTH, tidyCode } from '../../../shared/school/contract/codes.ts';
import { pageRefusal } from '../../api.ts';
import { Segments } from '../../parts/controls/Segments.tsx';
import { useForm } from '../../parts/controls/use-form.ts';
import { Alert } from '../../parts/page/Notice.tsx';
import { Page } from '../../parts/page/Page.tsx';
import { useSiteAddress } from '../../room/invitation/use-site-address.ts';
import { redirect } from '../../router.ts';
import { TeachersOnly } from '../../teacher/TeachersOnly.tsx';
import * as css from './Lesson.module.css';
import { PairedLessons } from './PairedLessons.tsx';
import { pair } from './paired.ts';

const MINUTES = [30, 60, 120, 240, LIMITS.lessonMinutes];

function lengthOf(minutes: number): [number, string] {
  return [minutes, minutes < 60 ? words.minutes({ minutes }) : words.hours({ hours: minutes / 60 })];
}

function PairForm({ scanned, paired }: { scanned: string; paired(): void }): JSX.Element {
  const site = useSiteAddress('/sign-in/lesson');
  const [typed, setTyped] = useState(scanned);
  const [minutes, setMinutes] = useState(60);
  const form = useForm(async () => {
    const code = tidyCode(typed, PAIRING_LENGTH);
    if (!code) throw pageRefusal(words.notACode({ length: PAIRING_LENGTH }));
    await pair(code, minutes);
    paired();
  });
  return (
    <form class="panel slip" onSubmit={form.submit}>
      {!scanned && (
        <p>
          {words.openThere({
            address: site ? site.host + site.pathname : '',
            strong: (inside) => <strong class={css.address}>{inside}</strong>,
          })}
        </p>
      )}
      <label>
        {words.code()}
        <input
          class={css.codeField}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="waiting">{words.onlyIfInFront()}</p>
      <Segments legend={words.length()} choices={MINUTES.map(lengthOf)} value={minutes} pick={setMinutes} />
      <Alert text={form.error} />
      <button type="submit" class="button primary" aria-busy={form.busy}>
        {words.pair()}
      </button>
    </form>
  );
}

function Pairing({ scanned }: { scanned: string }): JSX.Element {
  const [isDone, setDone] = useState(false);
  useLayoutEffect(() => {
    if (scanned) setDone(false);
  }, [scanned]);
  function paired(): void {
    setDone(true);
    redirect('/sign-in/pair');
  }
  return (
    <>
      {!isDone && <PairForm key={scanned} scanned={scanned} paired={paired} />}
      <div class="slip" role="status">
        <PairedLessons />
      </div>
    </>
  );
}

/** The phone's side of pairing. Scanning a code does nothing by itself, because anybody can send a teacher one. */
export function Pair({ scanned }: { scanned: string }): JSX.Element {
  return (
    <TeachersOnly why={words.signInFirst()}>
      {({ lesson }) => (
        <Page title={words.pairTitle()} layout="phone">
          <h1 class="headline">{words.pairTitle()}</h1>
          {lesson ? <p class="waiting">{words.lessonCannotPair()}</p> : <Pairing scanned={scanned} />}
          <a class="button" href="/teacher">
            {words.home()}
          </a>
        </Page>
      )}
    </TeachersOnly>
  );
}
