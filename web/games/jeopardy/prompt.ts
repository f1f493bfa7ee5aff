import { rulesOf } from '../../../shared/room/state/rules.ts';
import { promptForAll, speakerName, standstill, teamOf } from '../quiz/class.ts';
import type { JeopardyRoom } from './scene.ts';

/** Who does what next in a round. `mover` is the seat that this device speaks to. */
export function promptOf(view: JeopardyRoom, mover: string | undefined, buzzersOpen: boolean): string {
  const { game, turn, you } = view;
  const still = standstill(view);
  if (still) return still;
  if (game.phase === 'buzz') return buzzPrompt(view, buzzersOpen);
  if (turn === null) return game.question ? promptForAll(view, mover) : 'One moment';
  const isYou = turn === you?.id;
  const name = speakerName(view, turn);
  if (wasBuzzedFor(view)) return isYou ? 'You were first! Answer now' : `${name} buzzed first`;
  const task = game.wager ? 'wager' : game.question ? 'answer' : 'pick a card';
  if (isYou) return `Your turn to ${task}`;
  return view.teams ? `${name} to ${task}` : `${name}’s turn to ${task}`;
}

function wasBuzzedFor({ game, setup, events }: JeopardyRoom): boolean {
  if (rulesOf(setup).answering !== 'buzzer' || game.phase !== 'answer') return false;
  return events.findLast(({ type }) => type === 'buzzed' || type === 'question-opened')?.type === 'buzzed';
}

function buzzPrompt(view: JeopardyRoom, isOpen: boolean): string {
  const { you, game, waitingFor, replied } = view;
  if (you?.role === 'player' && ![...waitingFor, ...replied].includes(you.id)) {
    const team = teamOf(view, you.id);
    if (game.tried.some(({ player }) => player === you.id)) return 'You missed. The others may buzz';
    const teamTried = team && game.tried.some(({ player }) => teamOf(view, player) === team);
    return teamTried ? 'Your team missed. The others may buzz' : 'You play from the next question';
  }
  if (!isOpen) return 'Read it, and wait for green';
  return game.tried.length > 0 ? 'Still open. Buzz now!' : 'Buzz now!';
}
