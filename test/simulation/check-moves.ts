import { digest } from '../../functions/store/table/secrets.ts';
import { type History, keyOfMove } from './history.ts';
import { isRefused, isTaken, type Move, type Party } from './party.ts';

/** The head after each write that played a move. The audience's are in none, and count as the last. */
function placesOf(move: Move, { moments, members }: History): number[] {
  const { action, body, key } = move;
  const where = (holds: (index: number) => boolean) => moments.flatMap((_, index) => (holds(index) ? index + 1 : []));
  if (action === 'audience') return members.filter(({ name }) => name === body.name).map(() => Infinity);
  if (action === 'play-along') {
    return members.filter(({ answers }) => answers[body.question]?.by.startsWith(digest(key, 6))).map(() => Infinity);
  }
  if (action === 'players') {
    const seats = (index) => moments[index]?.state.seats.filter(({ name }) => name === body.name).length ?? 0;
    return where((index) => seats(index) > seats(index - 1));
  }
  if (action === 'adjust') return where((index) => moments[index].move.body?.by === body.by);
  const receipt = keyOfMove(move);
  return moments.flatMap(({ receipts }, index) => receipts.filter((one) => one === receipt).map(() => index + 1));
}

/** A move with an unanswered copy and no acknowledged one is in doubt: it may be there once, or not at all. */
export function* checkMoves(party: Party, history: History): Generator<string> {
  for (const move of party.moves) {
    const { action, body, copies } = move;
    const places = placesOf(move, history);
    const what = `${action} ${JSON.stringify(body)}, answered ${copies.map(({ status }) => status)}`;
    if (places.length > 1) yield `doubled: ${what}, is in writes ${places}`;
    if (places.length === 0 && copies.some(isTaken)) yield `lost: ${what}`;
    if (places.length > 0 && copies.every(isRefused)) yield `refused but stored: ${what}`;
    if (copies.some((copy) => isRefused(copy) && copy.head >= places[0])) yield `stored but refused: ${what}`;
    if (copies.some(({ status }) => status === 401 || status === 403)) yield `lost: the token of ${what}`;
    if (copies.some(isTaken)) party.cluster.count('moves');
    else party.cluster.count(copies.every(isRefused) ? 'refused' : 'in doubt');
  }
}
