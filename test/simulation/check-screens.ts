import { isDeepStrictEqual } from 'node:util';
import { viewsOf } from '../../functions/play/room.ts';
import { revisionOf } from '../../shared/room/state/ballot.ts';
import { type History, indexOf } from './history.ts';
import type { Party } from './party.ts';
import type { Screen } from './screen.ts';

const CATCH_UP_MS = 10_000;

/** When the screen has first had ten seconds with no trouble, counting from this time. */
export function calmBy({ troubles, openedAt }: Pick<Screen, 'troubles' | 'openedAt'>, since: number): number {
  let calmFrom = Math.max(since, openedAt);
  for (const { from, until } of troubles) if (from <= calmFrom + CATCH_UP_MS) calmFrom = Math.max(calmFrom, until);
  return calmFrom + CATCH_UP_MS;
}

/** Whether the view is all that its viewer is due at its version. A member's own part is not the room's. */
function isAsStored(view, { moments }: History): boolean {
  const { state, bank } = moments.find(({ state }) => revisionOf(state) === view.version) ?? moments[0];
  const due = JSON.parse(viewsOf({ state, bank }, view.serverTime).json(view.you, view.audience));
  return isDeepStrictEqual(view, due);
}

/** After each write, every screen shows it or a later one within ten seconds of calm. */
export function* checkScreens({ screens, cluster }: Party, history: History): Generator<string> {
  for (const screen of screens) {
    const { who, shown, openedAt, closedAt } = screen;
    const troubles = screen.troubles.filter(
      ({ heard }) => !heard || heard.version < revisionOf(history.moments[indexOf(history, heard.head)].state),
    );
    const missed = history.moments.find(({ state, storedAt }) => {
      const dueAt = calmBy({ troubles, openedAt }, storedAt);
      return dueAt <= closedAt && !shown.some(({ at, view }) => at <= dueAt && view.version >= revisionOf(state));
    });
    if (missed) yield `behind: the screen of ${who} lacked version ${revisionOf(missed.state)} after ten calm seconds`;
    const last = shown.at(-1)?.view;
    if (last?.you?.id !== who || !isAsStored(last, history)) yield `behind: ${who} ended on a view that is not theirs`;
    cluster.count('screens');
    cluster.count('views got by polling', shown.filter(({ polled }) => polled).length);
  }
}
