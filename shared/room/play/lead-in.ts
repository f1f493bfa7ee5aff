import { sum } from '../../core/lists.ts';
import type { Pack, Question } from '../../questions/schema.ts';
import { speakingMs } from '../../questions/speaking-time.ts';
import { readingLeftMs } from '../state/clocks.ts';
import type { AskedQuestion } from '../state/state.ts';
import { sourceOf } from './questions.ts';
import type { RoomTable } from './room-table.ts';

// A question's clock starts after its lead-in: first its reading, in a room that reads aloud, and then its clip.
// The reading's length is a guess, which the big screen corrects. So a room goes on if that screen has gone.

/** For a clip whose pack does not give its length. */
const USUAL_CLIP_SECONDS = 20;
const READING_MS = { least: 3000, perChoice: 1000, most: 60_000 };
/** Time for every phone to hear that the reading has ended, so that their buzzers open together. */
const BREATH_MS = 600;

const longestClips = new WeakMap<Pack, number>();

function clipMsOf({ media }: Question): number {
  return media && media.kind !== 'image' ? Math.round((media.seconds ?? USUAL_CLIP_SECONDS) * 1000) : 0;
}

export function clipMs(table: RoomTable, question: AskedQuestion): number {
  return clipMsOf(sourceOf(table, question));
}

/** Cached, because every view of a game with a time limit asks. */
export function longestClipMs(pack: Pack): number {
  const longest = longestClips.get(pack) ?? Math.max(0, ...pack.questions.map(clipMsOf));
  longestClips.set(pack, longest);
  return longest;
}

function readingMs(table: RoomTable, question: AskedQuestion): number {
  const choicesMs = sum((question.choices ?? []).map(({ text }) => READING_MS.perChoice + speakingMs(text)));
  const textMs = speakingMs(sourceOf(table, question).text);
  return Math.min(READING_MS.most, READING_MS.least + textMs + choicesMs);
}

/** Moves the open prompt's start, and every time that follows from it. */
function putOff({ room, prompt }: RoomTable, ms: number): void {
  prompt.startsAt += ms;
  if (prompt.deadline !== null) prompt.deadline += ms;
  if (prompt.settlesAt !== undefined) prompt.settlesAt += ms;
  prompt.botsAt &&= Object.fromEntries(Object.entries(prompt.botsAt).map(([seat, time]) => [seat, time + ms]));
  if (room.question) room.question.openedAt += ms;
  if (room.roundDeadline !== null) room.roundDeadline += ms;
}

/** In a room that reads aloud, the open prompt waits for a reading that begins at this game time. */
export function awaitReading(table: RoomTable, from: number): void {
  const { prompt, question } = table;
  prompt.reading = undefined;
  if (!question || !table.readsAloud) return;
  const ms = readingMs(table, question);
  prompt.reading = { from, until: from + ms };
  putOff(table, ms + BREATH_MS);
}

/** Does nothing once the reading is over, so a clock that has started is never wound back. */
export function endReadingIn(table: RoomTable, ms: number): void {
  const { room, now } = table;
  const reading = room.prompt?.reading;
  if (!reading || readingLeftMs(room, now) === 0) return;
  putOff(table, now + ms - reading.until);
  table.prompt.reading = { from: Math.min(reading.from, now), until: now + ms };
}
