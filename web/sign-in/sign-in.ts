import words from '../../shared/messages/en/site/sign-in.ts';
import type { SignedIn } from '../../shared/school/contract/replies.ts';
import { pageRefusal, showNotice } from '../api.ts';
import { deviceStore } from '../storage.ts';
import { holderOf } from '../teacher/requests.ts';
import { keepIdentity } from './identity.ts';
import { forgetEnding } from './lesson/lesson.ts';
import { moveDrafts } from './move-drafts.ts';
import { keyIn } from './pasted-key.ts';
import { justLeft } from './sign-out.ts';

export interface Accepted {
  key: string;
  teacher: SignedIn;
}

/** Refuses unless the text is a key that works, or a link with one. */
export async function acceptKey(text: string): Promise<Accepted> {
  const key = keyIn(text);
  const teacher = await holderOf(key);
  if (!teacher) throw pageRefusal(words.wrongKey());
  return { key, teacher };
}

export function signIn({ key, teacher }: Accepted): void {
  justLeft.value = false;
  forgetEnding();
  keepIdentity(deviceStore, key, teacher);
  void moveDrafts().then((count) => {
    // The teacher's home tells the whole of it.
    if (count > 0 && location.pathname !== '/teacher') showNotice(words.moved({ count }));
  });
}
