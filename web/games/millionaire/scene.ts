import type { Card, Lifelines, MillionaireView, RunView } from '../../../shared/games/millionaire/contract.ts';
import { CLOSING_MS, VERDICT_MS } from '../../../shared/games/millionaire/ladders.ts';
import type { View } from '../../../shared/games/views.ts';
import type { RoomEvent } from '../../../shared/room/state/state.ts';
import type { LastView } from '../../../shared/room/views/question-schema.ts';

export type MillionaireRoom = View<MillionaireView>;

/** The breath is the suspense between locking an answer in and its verdict. */
const BREATH_MS = 2000;
/** A device that hears of the answer late still gets this much suspense. */
const SHORTEST_BREATH_MS = 700;

/** What is on screen, and whose run it is: the room may already have moved on to the next question or player. */
export type Scene = {
  /** Names the scene within the room, so that a device can remember dismissing it. */
  id: string;
  player: string | null;
  level: number;
  lifelines: Lifelines;
  /** The server time at which it ends without being dismissed. */
  endsAt?: number;
} & (
  | { kind: 'opening' }
  | { kind: 'winners' }
  | { kind: 'question'; flipped: LastView | null }
  | { kind: 'held' }
  | { kind: 'breath'; locked: string }
  | { kind: 'verdict'; last: LastView; run?: RunView }
  | { kind: 'closing'; run: RunView }
);

export type CardScene = Extract<Scene, { kind: Card }>;

function closedAt({ events }: MillionaireRoom): number {
  return events.findLast(({ type }) => type === 'question-closed')?.at ?? 0;
}

/** The latest event that moved the run forward or back. A ruling counts only if it is on the last question. */
function turningPoint({ events, game }: MillionaireRoom): RoomEvent | undefined {
  const result = game.last?.results[0];
  const types = ['started', 'question-closed', 'undone', ...(result?.ruled ? [`ruled-${result.verdict}`] : [])];
  return events.findLast(({ type }) => types.includes(type));
}

/** A room does not wait behind a card if it has an audience, or a bot in the hot seat. */
export function cannotWait({ setup, players, turn }: MillionaireRoom): boolean {
  return Boolean(setup.options.playAlongSeconds) || players.some(({ id, bot }) => id === turn && bot);
}

/** Whether the opening and closing screens must end by themselves, because a clock, a bot or an audience will not wait. */
function cannotLinger(view: MillionaireRoom): boolean {
  const { setup, game } = view;
  const isTimed = Boolean(setup.options.answerSeconds) && !game.waiting;
  return game.phase !== 'over' && (isTimed || cannotWait(view));
}

function lockedAnswer(shown: MillionaireRoom, { game: { last } }: MillionaireRoom): string | null {
  return last && last.question.id === shown.game.question?.id ? (last.results[0]?.response ?? null) : null;
}

export function breathMs(shown: MillionaireRoom, next: MillionaireRoom): number {
  if (lockedAnswer(shown, next) === null) return 0;
  return Math.max(SHORTEST_BREATH_MS, closedAt(next) + BREATH_MS - next.serverTime);
}

/** The scenes that this view calls for, in order. A device shows the first that has not ended. */
export function scenesOf(view: MillionaireRoom, next: MillionaireRoom | null): [...Scene[], Scene] {
  const { phase, level, lifelines, question, last, runs, waiting, dismissed } = view.game;
  const seat = { player: view.turn, level, lifelines };
  const locked = next && lockedAnswer(view, next);
  if (locked) return [{ ...seat, kind: 'breath', id: `breath ${question?.id}`, locked }];
  if (view.hold) return [{ ...seat, kind: 'held', id: `held ${question?.id}` }];

  const over = phase === 'over';
  const flipped = lifelines.flip === level && last?.results.length === 0 && !over ? last : null;
  const untouched = phase === 'answer' && level === 1 && Object.values(lifelines).every((used) => used === null);
  const answerer = last?.results[0]?.player;
  const latest = runs.at(-1);
  const run = (over || untouched) && (answerer ?? latest?.player) === latest?.player ? latest : undefined;
  const now: Scene = over
    ? { ...seat, kind: 'winners', id: 'winners' }
    : { ...seat, kind: 'question', id: `${phase} ${question?.id}`, flipped };
  const { type, n, at = 0 } = turningPoint(view) ?? {};
  if (type === 'undone' && !waiting) return [now];
  const cards: CardScene[] = [];
  // A ruling can bring a card back, but never over a question whose clock has started.
  const after = (ms: number): number => Math.min(at + ms, view.clockStart ?? Infinity);

  if (last && (run || (phase === 'answer' && level > 1 && !Object.values(lifelines).includes(level)))) {
    const endsAt = after(VERDICT_MS);
    const climber = run ?? { ...seat, player: answerer ?? seat.player, level: level - 1 };
    cards.push({ ...climber, kind: 'verdict', id: `verdict ${n}`, last, run, endsAt });
  }
  if (run) {
    const endsAt = cannotLinger(view) ? after(VERDICT_MS + CLOSING_MS) : undefined;
    cards.push({ ...run, kind: 'closing', id: `closing ${n}`, run, endsAt });
  }
  // After a cheque the rules hold the next player's clock, in case somebody else dismisses the cheque.
  if (untouched && (!latest || (waiting && view.setup.options.answerSeconds))) {
    const endsAt = cannotLinger(view) ? after(CLOSING_MS) : undefined;
    cards.push({ ...seat, kind: 'opening', id: `opening ${question?.id}`, endsAt });
  }

  return [...cards.slice(cards.findIndex(({ kind }) => kind === dismissed) + 1), now];
}
