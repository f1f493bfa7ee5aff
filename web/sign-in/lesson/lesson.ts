import { render } from 'preact';
import words from '../../../shared/messages/en/site/lesson.ts';
import type { Lesson, SignedIn } from '../../../shared/school/contract/replies.ts';
import { pageRefusal, quietClient } from '../../api.ts';
import { keepTabDrafts, tabDrafts } from '../../library/draft-store.ts';
import { holdsWork, isLocked, type LocalPack } from '../../library/drafts.ts';
import { unfinishedIn } from '../../library/saving.ts';
import { lessonStore, tabStore } from '../../storage.ts';
import { teacherKey } from '../../teacher-key.ts';
import { takeDestination } from '../destination.ts';
import { keepIdentity } from '../identity.ts';
import type { Grace } from './timetable.ts';

// All that a lesson stores is in its tab's session storage, so closing the tab leaves nothing, and ending the lesson is
// one `clear`. The page is loaded again at both ends, which empties its memory too.

/** The lesson that this tab is signed in for. */
export interface TabLesson extends Lesson {
  /** How far the server's clock is ahead of this computer's. */
  skewMs: number;
  /** By draft, the revision that was sent to the library as the lesson ran out. */
  rescued?: Record<string, number>;
  grace?: Grace;
}

interface Ending {
  /** How many packs were saved as the lesson ran out. */
  rescued: number;
}

const ENDED = 'primetime.lesson-ended';
const CLOSING_PAGE = '/sign-in/ended';
const PATIENCE_MS = 3000;

/** The page is being left on purpose, and the tab's drafts go with it to the next. */
let isLeaving = false;

export function tabLesson(): TabLesson | undefined {
  return tabStore.read<TabLesson>('lesson');
}

export function amendLesson(change: Partial<TabLesson>): void {
  const lesson = tabLesson();
  if (lesson) tabStore.write('lesson', { ...lesson, ...change });
}

/** How this tab's last lesson ended, if it had one. */
export function lessonEnding(): Ending | undefined {
  return tabStore.read<Ending>('last-lesson');
}

export function forgetEnding(): void {
  tabStore.write('last-lesson', undefined);
}

/** Refuses in a browser that would forget the lesson as soon as it had begun. */
export function checkStorage(): void {
  try {
    sessionStorage.setItem(ENDED, '');
    sessionStorage.removeItem(ENDED);
  } catch {
    throw pageRefusal(words.noStorage());
  }
}

export function beginLesson(key: string, teacher: SignedIn, lesson: TabLesson): void {
  isLeaving = true;
  // From now on, having an opener marks a tab that the lesson itself opened.
  window.opener = null;
  keepIdentity(lessonStore, key, teacher);
  tabStore.write('lesson', lesson);
  location.replace(takeDestination());
}

function pause(ms: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, ms));
}

function isUnsaved(draft: LocalPack, { rescued }: Pick<TabLesson, 'rescued'> = {}): boolean {
  return holdsWork(draft) && (rescued?.[draft.id] !== draft.revision || unfinishedIn(draft) > 0);
}

/** The drafts of this lesson's teacher that the library lacks. */
export function unsavedDrafts(): LocalPack[] {
  return tabDrafts().filter((draft) => !isLocked(draft) && holdsWork(draft));
}

/** Has the browser ask before the tab is closed on unsaved work. Returns a function that stops this. */
export function guardUnsaved(): () => void {
  function ask(event: Event): void {
    if (!isLeaving && tabDrafts().some(holdsWork)) event.preventDefault();
  }
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}

/** Erases the lesson from this tab. Only work that is nowhere else stays, hidden, and the closing page then says so. */
export async function leaveLesson(destination = CLOSING_PAGE): Promise<void> {
  if (isLeaving) return;
  isLeaving = true;
  // Taking the page down blanks the projector at once, and has the editor store what was typed last.
  render(null, document.getElementById('app') as HTMLElement);
  await pause(0);
  const lesson = tabLesson();
  const unsaved = tabDrafts().filter((draft) => isUnsaved(draft, lesson));
  sessionStorage.clear();
  keepTabDrafts(unsaved);
  tabStore.write('last-lesson', { rescued: Object.keys(lesson?.rescued ?? {}).length } satisfies Ending);
  history.replaceState(null, '', unsaved.length > 0 ? CLOSING_PAGE : destination);
  location.reload();
}

/** Ends the lesson on the server and in every tab. If the server is out of reach, the key is erased all the same. */
export async function endLesson(): Promise<void> {
  const code = tabLesson()?.code ?? '';
  const ending = quietClient.send({ method: 'DELETE', path: `/pairings/${code}`, token: teacherKey() });
  await Promise.race([ending.catch(() => {}), pause(PATIENCE_MS)]);
  try {
    // Other tabs hear of the writing, even though it is undone at once.
    localStorage.setItem(ENDED, code);
    localStorage.removeItem(ENDED);
  } finally {
    await leaveLesson();
  }
}

/** Whether another tab is telling this one that the teacher has ended the lesson here. */
export function isEndOf({ code }: Lesson, { key, newValue }: StorageEvent): boolean {
  return key === ENDED && newValue === code;
}
