import { rulesOf } from '../../../shared/room/state/rules.ts';
import type { Envelope, LastView, PlayerView, ResultView } from '../../../shared/room/views/schema.ts';
import { PODIUMS } from '../../parts/stage/Scoreboard.tsx';
import { isolate, nameOf } from './format.ts';

export function everyoneAnswers(view: Envelope): boolean {
  return rulesOf(view.setup).answering === 'everyone';
}

/** A class needs the room that a small game gives to idle controls and to the board. */
export function isClass(view: Envelope): boolean {
  return rulesOf(view.setup).answering !== 'turns' || view.teams !== undefined || view.players.length > PODIUMS;
}

export function teamOf({ players, teams }: Envelope, seat: string | null | undefined): string | undefined {
  const team = players.find(({ id }) => id === seat)?.team;
  const name = teams?.find(({ id }) => id === team)?.name;
  return name && isolate(name);
}

/** A player's name, with the team that they speak for. */
export function speakerName(view: Envelope, seat: string | null | undefined): string {
  const team = teamOf(view, seat);
  return team ? `${nameOf(view.players, seat)} (${team})` : nameOf(view.players, seat);
}

/** What a removed player wrote may be why they were removed. */
export function ofSeated(results: ResultView[], players: PlayerView[]): ResultView[] {
  return results.filter(({ player }) => players.some(({ id }) => id === player));
}

export function ownResult({ you }: Envelope, { results }: LastView): ResultView | undefined {
  return results.find(({ player }) => player === you?.id);
}

/** The verdict that this device cheers or mourns: its player's own, or else the best that anybody had. */
export function leadingVerdict(view: Envelope, last: LastView): ResultView['verdict'] {
  const own = everyoneAnswers(view) ? ownResult(view, last) : undefined;
  return (own ?? last.results.find(({ verdict }) => verdict === 'right') ?? last.results.at(-1))?.verdict ?? 'timeout';
}

export function countRight(results: ResultView[]): string {
  return `${results.filter(({ verdict }) => verdict === 'right').length} of ${results.length} right`;
}

/** Why nothing can be done just now, if that is so. */
export function standstill({ paused, hold }: Envelope): string | undefined {
  if (paused) return 'Paused';
  if (hold)
    return hold.for === 'host' ? 'Locked in. The host is judging' : 'Locked in. The audience is still answering';
  return undefined;
}

/** The prompt while everyone answers. It leaves the count out, or screen readers would say it forty times. */
export function promptForAll({ you, players, replied }: Envelope, mover: string | undefined): string {
  if (mover) return mover === you?.id ? 'What’s your answer?' : `${nameOf(players, mover)}, what’s your answer?`;
  if (you?.role !== 'player') return 'Everybody, answer';
  return replied.includes(you.id) ? 'Locked in. Waiting for the others' : 'You play from the next question';
}
