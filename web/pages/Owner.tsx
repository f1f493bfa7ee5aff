import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/owner.ts';
import { client, problemOf } from '../api.ts';
import { useTeacherKey } from '../library/news.ts';
import { Leftovers } from '../owner/Leftovers.tsx';
import { SignOut } from '../owner/SignOut.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { redirect } from '../router.ts';
import { keepTeacherKey, teacherKey } from '../teacher-key.ts';
import { turnedAwayFrom } from '../trees/requests.ts';

async function isTeacherKey(key: string): Promise<boolean> {
  // Only printable ASCII is safe in a header. With other characters the request can fail as if the network were down.
  if (!/^[ -~]+$/.test(key)) return false;
  try {
    return (await client.config(key)).owner;
  } catch (error) {
    if (problemOf(error).status === 401) return false;
    throw error;
  }
}

/** Takes the key by itself or a whole sign-in link. */
function keyIn(text: string): string {
  const linked = /^(?:https?:\S*?)?#(.+)/.exec(text.trim())?.[1];
  try {
    return linked ? decodeURIComponent(linked) : text.trim();
  } catch {
    return linked ?? '';
  }
}

export default function Owner({ fragment }: { fragment: string }): JSX.Element {
  const [state, setState] = useState<'out' | 'in' | 'refused'>('out');
  const keptKey = useTeacherKey();
  const [hadKey, setHadKey] = useState(false);
  const entered = useRef('');
  const form = useForm(async () => {
    const key = keyIn(entered.current);
    setState('out');
    const accepted = await isTeacherKey(key);
    if (accepted) keepTeacherKey(key);
    else if (key === teacherKey()) keepTeacherKey(undefined);
    setState(accepted ? 'in' : 'refused');
    if (accepted && turnedAwayFrom.value) redirect(turnedAwayFrom.value);
  });

  useEffect(() => {
    entered.current = fragment ? `#${fragment}` : entered.current || (teacherKey() ?? '');
    if (fragment) redirect('/owner');
    if (entered.current) void form.submit();
  }, [fragment]);

  useEffect(
    () => () => {
      turnedAwayFrom.value = null;
    },
    [],
  );

  useEffect(() => {
    if (keptKey) setHadKey(true);
    else if (hadKey) entered.current = '';
  }, [keptKey]);

  return (
    <Page title={words.title()}>
      <h1 class="headline">{words.backstage()}</h1>
      {!keptKey && <Leftovers justLeft={hadKey} />}
      {state === 'in' && keptKey ? (
        <div class="panel slip">
          <p role="status">{words.signedIn()}</p>
          <a class="button primary" href="/new">
            {words.startGame()}
          </a>
          <a class="button" href="/packs">
            {words.library()}
          </a>
          <a class="button" href="/trees">
            {words.trees()}
          </a>
          <SignOut />
        </div>
      ) : (
        <form class="panel slip" onSubmit={form.submit}>
          {turnedAwayFrom.value && (
            <p class="waiting" role="alert">
              {words.turnedAway()}
            </p>
          )}
          <p class="hint">{words.pasteKey()}</p>
          <label>
            {words.key()}
            <input
              type="password"
              required
              autocomplete="current-password"
              onInput={(event) => {
                entered.current = event.currentTarget.value;
              }}
            />
          </label>
          <Alert text={form.error || (state === 'refused' ? words.wrongKey() : '')} />
          <button type="submit" class="button primary" aria-busy={form.busy}>
            {words.signIn()}
          </button>
          {/* The key could not be checked, but leaving needs no server. */}
          {keptKey && form.error && <SignOut />}
        </form>
      )}
    </Page>
  );
}
