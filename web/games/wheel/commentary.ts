import type { RoomEvent } from '../../../shared/room/state/state.ts';
import type { QuestionView } from '../../../shared/room/views/schema.ts';
import {
  countRight,
  everyoneAnswers,
  leadingVerdict,
  ofSeated,
  promptForAll,
  speakerName,
  standstill,
  teamOf,
} from '../quiz/class.ts';
import { isolate, nameOf, points } from '../quiz/format.ts';
import { VERDICT_WORDS } from '../quiz/words.ts';
import type { Scene, WheelRoom } from './scene.ts';

export interface Commentary {
  /** What has just happened. */
  headline: string;
  /** Who does what next. */
  prompt: string;
}

const SECTOR_HEADLINES: Record<string, string> = {
  'players-choice': 'Player’s choice!',
  'opponents-choice': 'Opponents’ choice!',
  'spin-again': 'Spin again!',
};

/** What the show's host would say. `moverId` is the seat that this device speaks to. */
export function commentary(view: WheelRoom, scene: Scene, moverId: string | undefined): Commentary {
  if (scene.spin) return { headline: 'Round it goes…', prompt: `${nameOf(view.players, scene.spin.player)} has spun` };
  const headlines = scene.events.map((event) => headlineOf(event, view, scene));
  return {
    headline: headlines.findLast(Boolean) ?? `Round ${view.game.round}`,
    prompt: scene.closing ? `That ends round ${view.game.round}` : (standstill(view) ?? promptOf(view, moverId)),
  };
}

function headlineOf(event: RoomEvent, view: WheelRoom, { verdict }: Scene): string | undefined {
  const { players, game } = view;
  const name = teamOf(view, event.player) ?? nameOf(players, event.player);
  switch (event.type) {
    case 'spun':
      return event.name === 'lose-turn' ? `${name} loses the turn!` : SECTOR_HEADLINES[event.name ?? ''];
    case 'bankrupted':
      return event.amount ? `Bankrupt! ${name} loses ${points(event.amount)}` : `${name} is bankrupt!`;
    case 'token-won':
      return `Free turn! ${name} wins a token`;
    case 'token-spent':
      return `${name} spends a token`;
    case 'category-empty':
      return `Nothing left in ${isolate(event.name ?? 'that category')}`;
    case 'daily-double':
      return 'Daily Double!';
    case 'undone':
    case 'question-opened':
      return game.question ? stakeOf(game.question) : undefined;
    case 'question-closed':
      if (!verdict) return undefined;
      return everyoneAnswers(view)
        ? countRight(ofSeated(verdict.results, players))
        : VERDICT_WORDS[leadingVerdict(view, verdict)];
    case 'round-began':
      return `Round ${game.round}!`;
    default:
      return undefined;
  }
}

function stakeOf({ category, value, dailyDouble }: QuestionView): string {
  return `${dailyDouble ? 'Daily Double: ' : ''}${isolate(category)} for ${points(value ?? 0)}`;
}

function promptOf(view: WheelRoom, moverId: string | undefined): string {
  const { players, turn, waitingFor, game } = view;
  const name = speakerName(view, turn);
  const isMine = moverId !== undefined;
  switch (game.phase) {
    case 'spin':
      return isMine ? `${name}, spin the wheel` : `${name} spins next`;
    case 'choose':
      return isMine ? `${name}, pick a category` : `${name} is picking a category`;
    case 'vote': {
      if (isMine) return `${nameOf(players, moverId)}, vote for ${name}’s category`;
      const voters = waitingFor.length === 1 ? nameOf(players, waitingFor[0]) : `${waitingFor.length} players`;
      return `Waiting for ${voters} to vote on ${name}’s category`;
    }
    case 'wager':
      return isMine ? `${name}, make your wager` : `${name} is making a wager`;
    case 'answer':
      if (everyoneAnswers(view)) return promptForAll(view, moverId);
      return isMine ? `${name}, what’s your answer?` : `${name} is answering`;
    case 'redeem':
      return isMine ? `${name}, spend a token to spin again?` : `${name} may spend a token to spin again`;
    case 'over':
      return '';
  }
}
