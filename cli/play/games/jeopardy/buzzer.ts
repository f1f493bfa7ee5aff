import { setTimeout as sleep } from 'node:timers/promises';
import type { JeopardyView } from '../../../../shared/games/jeopardy/view-schema.ts';
import words from '../../../../shared/messages/en/terminal/games/jeopardy.ts';
import { paint } from '../../../text.ts';
import { nameOf, type Turn } from '../../game.ts';
import type { Move } from '../../room.ts';

/** One seat buzzes with Space, and several with a key each. The reaction is timed from when "Buzz now!" shows. */
export async function askBuzz({ view, room, terminal, asking }: Turn<JeopardyView>): Promise<Move> {
  const { signal } = asking;
  // Once a seat here has buzzed, any later press at this keyboard would lose to it, so nobody else is asked.
  if (room.ids.some((id) => view.replied.includes(id))) return terminal.idle(signal);

  const keys = room.ids.flatMap((id, index) => {
    const key = room.ids.length === 1 ? ' ' : (index + 1).toString(36);
    return view.waitingFor.includes(id) ? { key, label: words.buzzFor({ name: nameOf(view, id) }), value: id } : [];
  });
  const readingMs = Math.max(0, (view.game.buzzOpensAt ?? 0) - view.serverTime);
  const opensAt = performance.now() + readingMs;
  if (view.lockedOutUntil !== undefined) terminal.say(paint('red', words.tooEarly()));
  if (readingMs > 0) terminal.say(words.waitForBuzzers());

  const pressed = new AbortController();
  const opened = sleep(readingMs, undefined, { signal: AbortSignal.any([signal, pressed.signal]) }).then(
    () => terminal.say(paint('green', words.buzzNow())),
    () => {},
  );
  // A key from a pipe is waiting already, and would always be too early if it were read at once.
  if (!terminal.interactive) await opened;
  const seat = await terminal.choose(keys, { signal }).finally(() => pressed.abort());
  const reactionMs = Math.round(performance.now() - opensAt);
  return ['buzz', { reactionMs: terminal.interactive ? reactionMs : Math.max(0, reactionMs) }, seat];
}
