import { GRACE_MS } from '../../shared/core/limits.ts';
import { GAMES } from '../../shared/games/registry.ts';
import { gameOf } from '../../shared/room/play/room-table.ts';
import { type History, indexOf, keyOfMove, type Moment } from './history.ts';
import { type Copy, isRefused, type Move } from './party.ts';

// When a move was in time, by the rules and the stored prompts alone. None of this asks the engine.

export const RACE_MS = 300;
/** The host's moves that close a prompt, and those that stop its clock. */
const CLOSERS = ['skip', 'next'];
export const PAUSERS = ['pause', 'standings'];

/** The moments, by index, in which one step's prompt took replies. `end` is the first in which it did not. */
export interface Spell {
  step: number;
  end: number;
  /** The room as it last stood with the prompt open. */
  last;
  closer: Moment | undefined;
}

/** One copy of a seat's move, and the prompt that was open in the store when it arrived. */
export interface Arrival {
  move: Move;
  copy: Copy;
  index: number;
  /** Game time. */
  at: number;
  /** Undefined if that prompt was not for this move. */
  spell: Spell | undefined;
}

/** A seat's move, where the store took it, and the prompt that it was for, if its copies leave no doubt. */
export interface Play {
  move: Move;
  arrivals: Arrival[];
  /** -1 if it was not stored. */
  place: number;
  /** The copies that may have been the one that was stored. */
  candidates: Arrival[];
  spell: Spell | undefined;
}

const isOpen = ({ prompt }): boolean => prompt !== null && prompt.lockedAt === undefined;

export const contestantIn = ({ last }: Spell, seat: string): string => last.prompt.teams?.[seat] ?? seat;

/** The last game time at which this seat's move is in time. */
export function lastMoment({ prompt, seats, timeLimit, lag }, seat: string): number {
  const extraSeconds = prompt.strict ? 0 : (seats.find(({ id }) => id === seat).extraSeconds ?? 0);
  const outOfTime = prompt.leaveMs === undefined ? Infinity : timeLimit.endsAt - prompt.leaveMs - lag;
  return prompt.settlesAt ?? Math.min((prompt.deadline ?? Infinity) + extraSeconds * 1000 + GRACE_MS, outOfTime);
}

function spellFrom({ moments }: History, index: number): Spell {
  const { step } = moments[index].state;
  let end = index;
  while (moments[end]?.state.step === step && isOpen(moments[end].state)) end++;
  return { step, end, last: moments[end - 1].state, closer: moments[end] };
}

/** The first moment after any wait for the host or the audience, or -1. */
export function releaseOf({ moments }: History, { step }: Spell): number {
  return moments.findIndex(({ state }) => state.step > step);
}

function arrivalOf(history: History, move: Move, copy: Copy): Arrival {
  const index = indexOf(history, copy.head);
  const { state } = history.moments[index];
  const { prompt, setup, step, lag, pausedAt } = state;
  const isFor =
    isOpen(state) &&
    (move.body.step ?? step) === step &&
    prompt.asked.includes(move.who) &&
    move.action in gameOf(setup, GAMES).phases[prompt.phase].moves;
  const at = pausedAt ?? copy.arrivedAt - lag;
  const spell = isFor ? spellFrom(history, index) : undefined;
  // The next prompt is open from when it was decided on, though the write may take a while to land.
  const isForNext = move.body.step === undefined && copy.arrivedAt >= spell?.closer?.move.at;
  return { move, copy, index, at, spell: isForNext ? undefined : spell };
}

export function playsOf(moves: Move[], history: History): Play[] {
  return moves
    .filter(({ seen }) => seen !== undefined)
    .map((move) => {
      const key = keyOfMove(move);
      const place = history.moments.findIndex(({ receipts }) => receipts.includes(key));
      const arrivals = move.copies.map((copy) => arrivalOf(history, move, copy));
      const candidates = arrivals.filter(({ index, copy }) => index < place && !isRefused(copy));
      const spell = candidates.find((one) => one.spell)?.spell;
      const isSure = move.body.step !== undefined || candidates.every((one) => one.spell?.end === spell?.end);
      return { move, arrivals, place, candidates, spell: isSure ? spell : undefined };
    });
}

/** The last open version of the prompt that this moment's move was counted for, if that prompt had closed. */
export function countedFor(before, state): number | undefined {
  const lateIn = ({ cutOffs }, cut) => cutOffs.find(({ version }) => version === cut.version)?.late.length ?? 0;
  return state.cutOffs.find((cut) => cut.late.length > lateIn(before, cut))?.version;
}

/** Whether the store took the move for its own prompt, after that had closed. */
export function isCountedLate({ moments }: History, { place, spell }: Play): boolean {
  if (!spell || place <= spell.end) return false;
  return countedFor(moments[place - 1].state, moments[place].state) === spell.last.version;
}

/** The others of this prompt that the store took. */
export function rivalsOf(plays: Play[], { move, spell }: Arrival | Play): Play[] {
  const wasFor = ({ candidates }: Play) => candidates.some((one) => one.spell?.end === spell.end);
  return plays.filter((play) => play.move !== move && wasFor(play));
}

/** A race may have ended this early. The history does not say whether a bot that lost it had buzzed. */
function soonestEndOfRace(plays: Play[], arrival: Arrival): number {
  const { startsAt, botsAt = {} } = arrival.spell.last.prompt;
  const people = rivalsOf(plays, arrival).flatMap(({ candidates }) => candidates.map(({ at }) => at));
  return Math.min(...[...people, ...Object.values<number>(botsAt)].filter((at) => at >= startsAt)) + RACE_MS;
}

/** The server time at which the host, in these moments, first stopped play. */
export function firstStop(moments: Moment[], actions: string[]): number {
  return moments.find(({ move }) => actions.includes(move.action))?.move.at ?? Infinity;
}

/** The seat was waited for, and the move arrived within its clock, and before any skip or pause. */
export function isInTime({ moments }: History, plays: Play[], arrival: Arrival): boolean {
  const { move, copy, index, at, spell } = arrival;
  if (!spell) return false;
  const { prompt, pausedAt } = moments[index].state;
  if (move.who in prompt.replies || pausedAt !== null) return false;
  if (copy.arrivedAt >= firstStop(moments.slice(index + 1), PAUSERS)) return false;
  if (copy.arrivedAt >= firstStop(moments.slice(index + 1, spell.end + 1), CLOSERS)) return false;
  if (prompt.race && (at < prompt.startsAt || at > soonestEndOfRace(plays, arrival))) return false;
  return moments.slice(index, spell.end).every(({ state }) => at <= lastMoment(state, move.who));
}

/** The move's prompt had closed, been skipped or run out when it arrived. A move with no step is for the open prompt. */
export function isTooLate({ moments }: History, plays: Play[], arrival: Arrival, place: number): boolean {
  const { move, copy, index, at, spell } = arrival;
  if (!spell) return move.body.step !== undefined && move.body.step < moments[index].state.step;
  if (place > spell.end && CLOSERS.includes(spell.closer?.move.action) && copy.arrivedAt >= spell.closer.move.at)
    return true;
  const { state } = moments[Math.min(place, spell.end) - 1];
  // A first keystroke that was itself counted late starts a typing clock that no stored prompt shows.
  const isTyping = (rival: Play) => rival.move.action === 'buzz' && rival.place > spell.end && rival.place < place;
  return at > lastMoment(state, move.who) && (state.prompt.race || !rivalsOf(plays, arrival).some(isTyping));
}

/** Whether anybody or any clock moved in these moments. */
export function hasPlayGoneOn({ moments }: History, after: number, until: number): boolean {
  const asides = ['adjust', 'pause', 'resume', 'extra-time', 'add-time', 'join'];
  return moments.slice(after + 1, until).some(({ move }) => !asides.includes(move.action));
}
