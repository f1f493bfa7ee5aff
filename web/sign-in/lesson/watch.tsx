import { render } from 'preact';
import { quietClient } from '../../api.ts';
import { playable } from '../../library/choice.ts';
import { keepTabDrafts } from '../../library/draft-store.ts';
import { copyOf, type LocalPack } from '../../library/drafts.ts';
import { savePack } from '../../library/requests.ts';
import { hasFinished, saveDraft } from '../../library/saving.ts';
import { hostPass } from '../../room/connection/passes.ts';
import { address } from '../../router.ts';
import { checkKey } from '../../teacher/requests.ts';
import { KEY_STAND_IN, keepTeacherKey, teacherKey } from '../../teacher-key.ts';
import { LessonBar } from './LessonBar.tsx';
import { amendLesson, guardUnsaved, isEndOf, leaveLesson, type TabLesson, tabLesson, unsavedDrafts } from './lesson.ts';
import { graceUntil, isInGrace, phaseOf } from './timetable.ts';

const LOOK_EVERY_MS = 10_000;

/** The room whose game or console is on the screen. */
function roomInSight(): string | undefined {
  const { path, fragment } = address.peek();
  return /^\/(room|console)(\/|$)/.test(path) ? fragment.toUpperCase() : undefined;
}

/** Nobody has asked for this save, so it replaces nothing: changes to a library pack go beside it, as a copy. */
async function rescue(draft: LocalPack): Promise<void> {
  if (draft.saved) await savePack(copyOf(playable(draft.pack)), undefined, `rescue-${draft.saveKey}`);
  else await saveDraft(draft);
  amendLesson({ rescued: { ...tabLesson()?.rescued, [draft.id]: draft.revision } });
}

/** Each draft is sent once, or again if the lesson has been made longer. One that fails is tried at the next look. */
const rescuing = new Set<string>();

function rescueWork({ endsAt, rescued = {} }: TabLesson): void {
  for (const draft of unsavedDrafts().filter(hasFinished)) {
    const errand = `${draft.id} ${endsAt}`;
    if (rescued[draft.id] === draft.revision || rescuing.has(errand)) continue;
    rescuing.add(errand);
    rescue(draft).catch(() => rescuing.delete(errand));
  }
}

/**
 * A game that was started here needs only its room's tokens, so it can outlast the key for as long as it is in play.
 * Any other room stays on as a big screen. Whatever else is in sight goes at once.
 */
async function windUp(lesson: TabLesson, now: number): Promise<void> {
  const room = roomInSight();
  if (!room) return leaveLesson();
  const grace = lesson.grace ?? { room, until: graceUntil(lesson.endsAt, now) };
  if (!isInGrace(grace, room, now)) return leaveLesson();
  const hasOwnToken = (hostPass(room)?.hostToken ?? KEY_STAND_IN) !== KEY_STAND_IN;
  amendLesson({ grace });
  const view = await quietClient.view(room).catch(() => undefined);
  if (!hasOwnToken || (view && view.status !== 'playing')) await leaveLesson(`/room#${room}`);
}

/** Shows the lesson on every page, and ends it in this tab when the clock or the server says so. */
export function watchLesson(): void {
  const begun = tabLesson();
  if (!begun) return;
  const bar = document.createElement('div');
  document.body.prepend(bar);

  function look(): void {
    const lesson = tabLesson();
    if (!lesson) return;
    const now = Date.now() + lesson.skewMs;
    const phase = teacherKey() ? phaseOf(lesson.endsAt, now) : 'over';
    if (phase === 'last-moments') rescueWork(lesson);
    if (phase === 'over') void windUp(lesson, now);
    if (phase === 'over' && teacherKey()) keepTeacherKey(undefined);
    render(<LessonBar lesson={tabLesson() ?? lesson} phase={phase} inRoom={roomInSight() !== undefined} />, bar);
  }

  /** Only the server knows that the phone has ended the lesson, or made it longer. The clock does not wait for it. */
  async function ask(): Promise<void> {
    look();
    const teacher = await checkKey(quietClient).catch(() => undefined);
    if (teacher?.lesson) amendLesson(teacher.lesson);
    look();
  }

  // A tab that the lesson opened starts with a copy of its opener's drafts, which only the opener should look after.
  if (window.opener) keepTabDrafts([]);
  window.opener = null;

  guardUnsaved();
  addEventListener('storage', (event) => (isEndOf(begun, event) ? leaveLesson() : look()));
  // Back can bring a page out of the browser's cache after its lesson has gone.
  addEventListener('pageshow', () => tabLesson()?.code === begun.code || location.reload());
  addEventListener('focus', ask);
  address.subscribe(look);
  setInterval(ask, LOOK_EVERY_MS);
  ask();
}
