import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/pupil.ts';
import barWords from '../../shared/messages/en/site/pupil-bar.ts';
import type { PupilHome } from '../../shared/school/contract/replies.ts';
import { client, pageRefusal, problemOf } from '../api.ts';
import { useFocus } from '../games/common/keyboard.ts';
import { hasUnsent } from '../homework/outbox.ts';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert, Loading } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { deviceStore } from '../storage.ts';
import * as barCss from './Bar.module.css';
import { currentPupil, signedOutFor, signPupilIn } from './current.ts';
import * as css from './Pupil.module.css';
import { readPass } from './read-pass.ts';
import { SamePerson } from './SamePerson.tsx';
import { mayBeTheirsToo, type Pupil } from './sign-in.ts';

interface Props {
  /** What the address held, which is tried at once. */
  scanned?: string | undefined;
  /** The pass was taken, or a pupil who is signed in already has gone back. */
  onDone?(): void;
}

export function PassForm({ scanned, onDone }: Props): JSX.Element {
  const [typed, setTyped] = useState(scanned ?? '');
  const [isScanning, setScanning] = useState(scanned !== undefined);
  const field = useFocus<HTMLInputElement>(!isScanning);
  const [offered, setOffered] = useState<Pupil>();

  function enter(pupil: Pupil, isTheirsToo?: boolean): void {
    signPupilIn(pupil, isTheirsToo);
    onDone?.();
  }

  const form = useForm(async () => {
    const read = readPass(typed);
    if ('mistake' in read) throw pageRefusal(read.mistake);
    const me = await client.json<PupilHome>({ path: '/me', token: read.pass }).catch((error: unknown) => {
      if (problemOf(error).status !== 401) throw error;
      // A camera makes no mistakes.
      throw pageRefusal(typed === scanned ? words.replaced() : words.unknown());
    });
    const pupil = { ...me, pass: read.pass };
    const last = currentPupil.peek();
    if (last && mayBeTheirsToo(last, pupil)) setOffered(pupil);
    else enter(pupil);
  });

  useEffect(() => {
    if (isScanning) void form.submit().then(() => setScanning(false));
  }, []);

  const remembered = currentPupil.value;
  if (remembered && offered)
    return <SamePerson remembered={remembered} offered={offered} say={(isSame) => enter(offered, isSame)} />;

  const reason = signedOutFor.value;
  return (
    <Page title={words.signIn()} layout="phone">
      <h1 class="headline">{words.signIn()}</h1>
      {isScanning ? (
        <Loading />
      ) : (
        <form class="panel slip" onSubmit={form.submit}>
          <p class="hint">{words.howToSignIn()}</p>
          <label>
            {words.pass()}
            <input
              ref={field}
              class={css.passInput}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
              required
              dir="ltr"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterkeyhint="go"
            />
          </label>
          <Alert text={form.error || (reason && !typed ? words[reason]() : '')} />
          <button type="submit" class="button primary big" aria-busy={form.busy}>
            {words.go()}
          </button>
          {hasUnsent(deviceStore, Date.now()) && <p class="hint">{words.leftWaiting()}</p>}
        </form>
      )}
      {remembered ? (
        <button type="button" class={barCss.quiet} onClick={onDone}>
          {barWords.back()}
        </button>
      ) : (
        <a class={barCss.quiet} href="/join">
          {words.noPass()}
        </a>
      )}
    </Page>
  );
}
