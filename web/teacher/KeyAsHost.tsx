import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/room.ts';
import { client } from '../api.ts';
import { Loading } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { dropPass, hostPass, keepTabPass, TEACHER_PASS } from '../room/connection/passes.ts';
import { KEY_STAND_IN, teacherKey } from '../teacher-key.ts';

/** For a room that is known to be the teacher's. A host's pass of the browser's own is better, as it may hold seats. */
export function hostInThisTab(code: string): void {
  keepTabPass(code, hostPass(code) ?? TEACHER_PASS);
}

/** A stand-in is checked each time, since its teacher may have signed out, and another signed in. */
function isInDoubt(code: string): boolean {
  const held = hostPass(code);
  return held ? held.hostToken === KEY_STAND_IN : Boolean(teacherKey());
}

async function tryKey(code: string): Promise<void> {
  const view = await client.view(code, KEY_STAND_IN).catch(() => undefined);
  const held = hostPass(code);
  if (view?.you?.role === 'host') hostInThisTab(code);
  else if (held) dropPass(code, held);
}

/** Makes this tab the room's host if the teacher's key allows that, and then draws the page either way. */
export function KeyAsHost({ code, children }: { code: string; children: JSX.Element }): JSX.Element {
  const [isAsking, setAsking] = useState(() => isInDoubt(code));
  useEffect(() => {
    if (isAsking) void tryKey(code).then(() => setAsking(false));
  }, []);
  if (!isAsking) return children;
  return (
    <Page title={words.tuning()} layout="phone">
      <Loading />
    </Page>
  );
}
