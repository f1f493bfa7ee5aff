import { LIMITS } from '../../core/limits.ts';
import { isObscene } from '../../core/obscene.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/games/twenty-questions.ts';
import type { Message } from '../../messages/message.ts';
import type { Mover } from '../../room/play/game.ts';
import type { GuesserView } from './contract.ts';
import { findByName, nameIn } from './names.ts';
import { thingKey } from './things.ts';
import { type MatrixState, type MatrixTable, ownGuesses } from './turns.ts';

// The other players race the computer. They send guesses whenever it asks a question, and the thinker rules on each.

/** What somebody who has left had typed is neither shown nor waited for. */
function guessesInPlay(table: MatrixTable): GuesserView['guesses'] {
  return table.game.guesses.flatMap(({ player, text, right }, id) =>
    table.speakerOf(player) ? { id, player, text, right } : [],
  );
}

/** The earliest guess that the thinker has yet to rule on. Taking them in order makes the first right one the winner. */
export function dueGuess(table: MatrixTable): GuesserView['guesses'][number] | undefined {
  return guessesInPlay(table).find(({ right }) => right === null);
}

function leftFor({ guesses }: MatrixState, seat: string): number {
  return LIMITS.guessesEach - guesses.filter(({ player }) => player === seat).length;
}

export function raceView(table: MatrixTable): Pick<GuesserView, 'guesses' | 'due' | 'guessesLeft'> {
  const rivals = table.contestants.filter((seat) => seat !== table.game.thinker && !table.isBot(seat));
  return {
    guesses: guessesInPlay(table),
    due: dueGuess(table) ?? null,
    guessesLeft: Object.fromEntries(rivals.map((seat) => [seat, leftFor(table.game, seat)])),
  };
}

/** Undefined if the seat may send a guess now. A pause does not stop one, since a shared screen pauses to take it. */
export function whyNoGuess({ game, phase }: MatrixTable, seat: string): Message | undefined {
  if (seat === game.thinker) return words.youAreThinker();
  // Otherwise the quickest way to win would be to copy the computer.
  if (phase === 'guess') return words.computerIsGuessing();
  if (phase !== 'ask') return words.raceIsOver();
  if (game.guesses.some(({ player, right }) => player === seat && right === null)) return words.oneGuessAtATime();
  return leftFor(game, seat) > 0 ? undefined : words.noGuessesLeft({ most: LIMITS.guessesEach });
}

/** The name in what a player has typed. Every screen will show it. */
export function showableName(typed: string): string {
  const name = nameIn(typed);
  if (thingKey(name) === '') refuse('invalid_move', words.noName());
  return isObscene(name) ? refuse('invalid_move', words.rudeLesson()) : name;
}

export function sendGuess(table: MatrixTable, { thing }: { thing: string }, { seat }: Mover): undefined {
  const { game } = table;
  const why = whyNoGuess(table, seat);
  if (why) refuse(seat === game.thinker ? 'not_your_turn' : 'wrong_phase', why);
  const text = showableName(thing);
  const tried = [...guessesInPlay(table).map((guess) => guess.text), ...ownGuesses(game)];
  if (findByName(tried, text)) refuse('invalid_move', words.guessedAlready());
  game.guesses.push({ player: seat, text, right: null });
}

/** Sending a guess is no step of its own, so undoing the step before it must not lose it. */
export function keepLaterGuesses({ game }: MatrixTable, undone: MatrixState): void {
  game.guesses.push(...undone.guesses.slice(game.guesses.length));
}

export interface Confirmation {
  guess: number;
  right: boolean;
}

export function confirm(table: MatrixTable, { guess, right }: Confirmation): Confirmation {
  const due = dueGuess(table) ?? refuse('wrong_phase', words.noGuessWaiting());
  return due.id === guess ? { guess, right } : refuse('invalid_move', words.earliestFirst({ guess: due.id }));
}
