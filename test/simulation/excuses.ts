import { type History, indexOf, type Moment, newsIn, questionIn } from './history.ts';
import {
  type Arrival,
  contestantIn,
  countedFor,
  hasPlayGoneOn,
  isCountedLate,
  type Play,
  releaseOf,
  rivalsOf,
  type Spell,
} from './timing.ts';

// The only reasons for which a move that arrived in time may go uncounted. Each is counted in a run's table.

const OVERTAKEN = 'Your move was in time, but';
const CARRY_POINTS = ['answer', 'pass', 'call', 'wager'];
/** A Lambda is stopped by then. The simulation's instances are not. */
export const LONGEST_RUN_MS = 30_000;

/** An undo that goes back to before this moment, or a new game. */
export function takesBack({ moments }: History, index: number, moment: number): boolean {
  const { action } = moments[index].move;
  const { undo } = moments[index - 1].state;
  return action === 'next-game' || (action === 'undo' && undo.version < moments[moment].state.version);
}

/** A guess after a time-out gives way to the answer that its seat had sent in time. */
export function replacesGuess(history: History, play: Play, { last }: Spell): boolean {
  const asked = play.spell?.last;
  const isSameQuestion = last.question && asked?.question?.id === last.question.id;
  return last.prompt.phase === 'guess' && isSameQuestion && asked.step < last.step && isCountedLate(history, play);
}

/** What, by this moment, had made the prompt void or taken the seat's place in it. */
export function whyVoid(history: History, plays: Play[], arrival: Arrival, until: number): string | undefined {
  const { moments } = history;
  const { move, spell } = arrival;
  const { end, last, closer } = spell;
  const own = rivalsOf(plays, arrival).filter((rival) => rival.move.who === move.who && rival.place <= until);
  const isReply = ({ move: { action } }: Play) => action !== 'buzz' || last.prompt.race || move.action === 'buzz';
  if (own.some(isReply)) return 'the seat made another move';
  const isOwnAnswer = (play: Play) => play.place <= until && replacesGuess(history, play, spell);
  if (plays.some(isOwnAnswer)) return 'the seat made another move';
  // A move with no step, sent for an earlier prompt, may have landed on this one.
  const strays = plays.filter((play) => play.move.who === move.who && play.move !== move && !play.move.body.step);
  if (strays.some(({ place }) => place > arrival.index && place <= Math.min(end, until))) {
    return 'the seat made another move';
  }
  const isRuledSilent = ({ state }) => {
    const results = (last.question && questionIn(history, state, last.question.id)?.results) ?? [];
    const held = state.step === spell.step && state.prompt.replies[move.who];
    const mark = held || results.find(({ seat }) => seat === move.who);
    return mark?.ruled && mark.response === null;
  };
  if (moments.slice(arrival.index + 1, until + 1).some(isRuledSilent)) return "the host ruled on the seat's silence";
  if (end > until) return undefined;

  const isStoodFor = ({ move: { seat, action, body } }: Moment): boolean =>
    seat === null &&
    action === move.action &&
    contestantIn(spell, body.player ?? move.who) === contestantIn(spell, move.who);
  if (moments.slice(arrival.index + 1, end + 1).some(isStoodFor)) return 'the host made that move for the seat';
  if (closer.move.action === 'undo' || closer.move.action === 'next-game') return 'an undo or a new game';
  for (let index = end + 1; index <= until; index++) if (takesBack(history, index, end)) return 'an undo or a new game';
  // A draw with no step, sent for an earlier prompt, may have been counted for this one.
  const hasStrayedHere = ({ move: other, place }: Play): boolean =>
    other !== move &&
    place > end &&
    place <= until &&
    countedFor(moments[place - 1].state, moments[place].state) === last.version;
  const hasRival = rivalsOf(plays, arrival).length > 0 || plays.some(hasStrayedHere);
  if (last.prompt.anyOne && (closer.move.action !== 'skip' || hasRival)) {
    return 'somebody else drew the cards';
  }
  const next = releaseOf(history, spell);
  const news = next < 0 ? [] : newsIn(moments[next - 1].state, moments[next].state).map(({ type }) => type);
  if (news.includes('ruled-right') || news.includes('ruled-wrong')) return 'a ruling took the turn back';
  return news.includes('counted-late') ? 'a late move took the turn back' : undefined;
}

function whyOvertaken(history: History, { move, spell }: Arrival, until: number): string | undefined {
  const { state } = history.moments[until];
  const { last, end } = spell;
  // After a buzz, silence is marked wrong just as a pass is, so a pass that is held up has no points left to carry.
  const results = (last.question && questionIn(history, state, last.question.id)?.results) ?? [];
  const isMarkedAlike = ({ seat, response, verdict }) => seat === move.who && response === null && verdict === 'wrong';
  const isMoot = move.action === 'pass' && results.some(isMarkedAlike);
  if ((CARRY_POINTS.includes(move.action) && !isMoot) || end > until) return undefined;
  if (hasPlayGoneOn(history, end, until + 1)) return 'no points, and play had gone on';
  if (last.question && last.question.id in state.ledger) return 'no points, and the answer was shown';
  return state.opened.length > last.opened.length ? 'no points, and a question was shown' : undefined;
}

/** The limits of a wager and the audience's votes change within a step. A move with no step may be for another. */
function whyIllegal({ moments }: History, { move, copy, index, at, spell }: Arrival): string | undefined {
  const mayBeIllegal = move.seen !== spell.step || move.action === 'wager' || move.body.name === 'audience';
  const isLockedOut = at < spell.last.prompt.lockouts?.[move.who] && copy.problem.code === 'wrong_phase';
  const isTyping =
    move.action === 'buzz' &&
    move.seen !== spell.step &&
    copy.problem.code === 'already_done' &&
    spell.last.game.typing;
  // The thinker may confirm only while a guess is waiting, and must do so before answering the computer's own.
  const isWaiting = moments[index].state.game.guesses?.some(({ right }) => right === null);
  const isOutOfOrder = move.action === 'confirm' ? !isWaiting : isWaiting && spell.last.prompt.phase === 'guess';
  const isUnoffered = move.seen !== spell.step && copy.problem.code === 'wrong_phase' && isOutOfOrder;
  return (mayBeIllegal && copy.problem.code.startsWith('invalid')) || isLockedOut || isTyping || isUnoffered
    ? 'not a legal move'
    : undefined;
}

export function whyRefused(history: History, plays: Play[], arrival: Arrival): string | undefined {
  const { copy } = arrival;
  const until = indexOf(history, copy.headAtReply);
  if (copy.repliedAt - copy.arrivedAt > LONGEST_RUN_MS) return 'held for longer than a Lambda runs';
  return (
    whyIllegal(history, arrival) ??
    (copy.problem.detail.startsWith(OVERTAKEN) ? whyOvertaken(history, arrival, until) : undefined) ??
    whyVoid(history, plays, arrival, until)
  );
}
