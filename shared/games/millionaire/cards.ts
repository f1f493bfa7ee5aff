// Screens put a card before a question: the rules, the last verdict or the last run's cheque. The question is open
// behind it, so a program that shows no cards needs to know nothing of them. A screen that does asks the room to wait.

import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/games/millionaire.ts';
import type { HostCards, Mover } from '../../room/play/game.ts';
import { shownFrom } from '../../room/state/clocks.ts';
import type { Card, MillionaireOptions } from './contract.ts';
import { FASTEST_FINGER_SECONDS } from './ladders.ts';
import type { MillionaireState, MillionaireTable } from './run.ts';

export function isWaiting(table: MillionaireTable): boolean {
  return table.phase !== undefined && table.game.waitsIn === table.prompt.id;
}

/** Whoever has left the hot seat must not start the next player's clock, so the rules then follow the cheque. */
function holdsClock(table: MillionaireTable): boolean {
  return isWaiting(table) && table.options.answerSeconds > 0;
}

function isBotsTurn({ prompt }: MillionaireTable): boolean {
  return prompt.botsAt !== undefined;
}

/** Nothing has happened in this run yet. */
function isUntouched({ game, phase }: MillionaireTable): boolean {
  return phase === 'answer' && game.level === 1 && Object.values(game.lifelines).every((used) => used === null);
}

/** The cards before the open question, or before the winners, that nobody has dismissed. */
function cardsUp(table: MillionaireTable): Card[] {
  const { game, phase } = table;
  const betweenRuns: Card[] = game.runs.length > 0 ? ['verdict', 'closing'] : [game.order ? 'order' : 'opening'];
  if (game.runs.length > 0 && holdsClock(table)) betweenRuns.push('opening');
  const inRun: Card[] = phase === 'answer' && game.level > 1 ? ['verdict'] : [];
  const cards = phase === undefined || phase === 'fastest-finger' || isUntouched(table) ? betweenRuns : inRun;
  return game.dismissed ? cards.slice(cards.indexOf(game.dismissed) + 1) : cards;
}

/** A card leaves by itself when a clock, a bot, an audience or the other seats would not wait for it. */
function isCardShown(table: MillionaireTable): boolean {
  const { prompt, rules, now } = table;
  const keepsOthersWaiting = rules.playAlongSeconds > 0 || rules.together || isBotsTurn(table);
  const lingers = isUntouched(table) && prompt.deadline === null && !keepsOthersWaiting;
  return cardsUp(table).length > 0 && (lingers || now < shownFrom(prompt));
}

/** Stops a run's first clock before it has started. An audience's time has been announced, so it cannot be put off. */
function holdCard(table: MillionaireTable, at: number, seat?: string): void {
  if (table.rules.together) refuse('wrong_phase', words.othersCannotWait());
  if (!isUntouched(table) || cardsUp(table).length === 0) refuse('wrong_phase', words.noCard());
  const { id, asked, deadline, startsAt } = table.prompt;
  if (seat && !asked.includes(seat)) refuse('not_your_turn', words.notYourCard());
  if (isWaiting(table)) refuse('already_done', words.alreadyWaiting());
  if (table.rules.playAlongSeconds > 0) refuse('wrong_phase', words.audienceCannotWait());
  if (isBotsTurn(table)) refuse('wrong_phase', words.botCannotWait());
  if (deadline !== null && at > startsAt) refuse('wrong_phase', words.clockHasStarted());
  table.game.waitsIn = id;
  table.stopClock();
}

export function wait(table: MillionaireTable, _move: unknown, { seat, at }: Mover): void {
  holdCard(table, at, seat);
}

/** The time that seats have to play along counts from when they can see the question. */
function startsEarly(table: MillionaireTable): boolean {
  const { phase, rules } = table;
  return (
    phase !== undefined &&
    rules.together === true &&
    !rules.playAlongSeconds &&
    !isBotsTurn(table) &&
    isCardShown(table)
  );
}

/** Takes the rules or the cheque down, and gives a question that waited behind it its whole clock. */
export function clearCards(table: MillionaireTable): void {
  const { game } = table;
  // Fastest Finger's replies are timed from when its question can be seen.
  if (table.phase === 'fastest-finger') table.restartClock(FASTEST_FINGER_SECONDS);
  else if (isWaiting(table) || startsEarly(table)) table.restartClock(table.options.answerSeconds);
  game.waitsIn = undefined;
  game.dismissed = cardsUp(table).at(-1) ?? game.dismissed;
}

/** A card belongs to whoever is in the hot seat, and between two runs also to whoever has just left it. */
export function dismiss(table: MillionaireTable, { card }: { card: Card }, { contestant }: Mover): void {
  const { game } = table;
  const cards = cardsUp(table);
  if (!cards.includes(card)) refuse('wrong_phase', words.noCard());
  const isLeaver = card !== 'opening' && cards.includes('closing') && contestant === game.runs.at(-1)?.contestant;
  const isInHotSeat = contestant === game.player && table.phase !== 'fastest-finger';
  if (!isInHotSeat && !isLeaver) refuse('not_your_turn', words.notYourCard());
  if (card === 'verdict' || (!isInHotSeat && holdsClock(table))) game.dismissed = card;
  else clearCards(table);
}

export const hostCards: HostCards<MillionaireState, MillionaireOptions> = {
  isShown: isCardShown,
  hold: (table) => holdCard(table, table.now),
  clear(table) {
    if (!isCardShown(table)) refuse('wrong_phase', words.noCard());
    clearCards(table);
  },
};
