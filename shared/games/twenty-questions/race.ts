import { LIMITS } from '../../core/limits.ts';
import { isObscene } from '../../core/obscene.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/games/twenty-questions.ts';
import type { Message } from '../../messages/message.ts';
import type { Mover } from '../../room/play/game.ts';
import type { GuesserView } from './contract.ts';
import { findThing } from './names.ts';
import type { MatrixTable, RivalGuess } from './turns.ts';

// The other players race the computer. They send guesses whenever it asks a question, and the thinker rules on each.

/** What somebody who has left had typed is neither shown nor waited for. */
export function guessesInPlay(table: MatrixTable): GuesserView['guesses'] {
  return table.game.guesses.flatMap(({ player, text, right }, id) =>
    table.speakerOf(player) ? { id, player, text, right } : [],
  );
}

/** The earliest guess that the thinker has yet to rule on. Taking them in order makes the first right one the winner. */
export function dueGuess(table: MatrixTable): GuesserView['guesses'][number] | undefined {
  return guessesInPlay(table).find(({ right }) => right === null);
}

/** Undefined if the seat may send a guess now. */
export function whyNoGuess({ game, phase }: MatrixTable, seat: string): Message | undefined {
  const own = game.guesses.filter(({ player }) => player === seat);
  if (seat === game.thinker) return words.youAreThinker();
  // Otherwise the quickest way to win would be to copy the computer.
  if (phase === 'guess') return words.computerIsGuessing();
  if (phase !== 'ask') return words.raceIsOver();
  if (own.some(({ right }) => right === null)) return words.oneGuessAtATime();
  return own.length >= LIMITS.guessesEach ? words.noGuessesLeft({ most: LIMITS.guessesEach }) : undefined;
}

export function sendGuess(table: MatrixTable, { thing }: { thing: string }, { seat }: Mover): undefined {
  const { game } = table;
  const why = whyNoGuess(table, seat);
  if (why) refuse(seat === game.thinker ? 'not_your_turn' : 'wrong_phase', why);
  if (isObscene(thing)) refuse('invalid_move', words.rudeLesson());
  const tried = [
    ...guessesInPlay(table).map(({ text }) => text),
    ...game.turns.flatMap(({ question, prompt }) => (question === undefined ? prompt : [])),
  ];
  if (findThing(tried, thing)) refuse('invalid_move', words.guessedAlready());
  game.guesses.push({ player: seat, text: thing, right: null } satisfies RivalGuess);
}

export interface Confirmation {
  guess: number;
  right: boolean;
}

export function confirm(table: MatrixTable, { guess, right }: Confirmation): Confirmation {
  const due = dueGuess(table) ?? refuse('wrong_phase', words.noGuessWaiting());
  return due.id === guess ? { guess, right } : refuse('invalid_move', words.earliestFirst({ guess: due.id }));
}
