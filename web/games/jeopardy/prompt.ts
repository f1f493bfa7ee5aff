import words from '../../../shared/messages/en/site/games/jeopardy/screens.ts';
import quizWords from '../../../shared/messages/en/site/games/quiz.ts';
import { rulesOf } from '../../../shared/room/state/rules.ts';
import { promptForAll, speakerName, standstill, teamOf } from '../quiz/class.ts';
import type { JeopardyRoom } from './scene.ts';

/** Who does what next in a round. `mover` is the seat that this device speaks to. */
export function promptOf(view: JeopardyRoom, mover: string | undefined, buzzersOpen: boolean): string {
  const { game, turn, you } = view;
  const still = standstill(view);
  if (still) return still;
  if (game.phase === 'buzz') return buzzPrompt(view, buzzersOpen);
  if (turn === null) return game.question ? promptForAll(view, mover) : words.moment();
  const isYou = turn === you?.id;
  const name = speakerName(view, turn);
  if (wasBuzzedFor(view)) return isYou ? words.youFirst() : words.first({ name });
  const task = game.wager ? 'wager' : game.question ? 'answer' : 'pick';
  if (isYou) return words.yourTurn({ task });
  return words[view.teams ? 'teamTurn' : 'turn']({ task, name });
}

function wasBuzzedFor({ game, setup, events }: JeopardyRoom): boolean {
  if (rulesOf(setup).answering !== 'buzzer' || game.phase !== 'answer') return false;
  return events.findLast(({ type }) => type === 'buzzed' || type === 'question-opened')?.type === 'buzzed';
}

function buzzPrompt(view: JeopardyRoom, isOpen: boolean): string {
  const { you, game, waitingFor, replied } = view;
  if (you?.role === 'player' && ![...waitingFor, ...replied].includes(you.id)) {
    const team = teamOf(view, you.id);
    if (game.tried.some(({ player }) => player === you.id)) return words.missed();
    const teamTried = team && game.tried.some(({ player }) => teamOf(view, player) === team);
    return teamTried ? words.teamMissed() : quizWords.late();
  }
  if (!isOpen) return words.read();
  return game.tried.length > 0 ? words.stillOpen() : words.buzz();
}
