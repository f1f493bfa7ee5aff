import { sum } from '../../core/lists.ts';
import words from '../../messages/en/server/games/high-low.ts';
import spectatorWords from '../../messages/en/server/spectators.ts';
import type { Game, Phase } from '../../room/play/game.ts';
import type { Table } from '../../room/play/table.ts';
import { CARDS, DEAL_MS, SHUFFLE_MS } from './cards.ts';
import {
  type Call,
  type HighLowOptions,
  type HighLowView,
  highLowActions,
  highLowOptions,
  highLowViewSchema,
} from './contract.ts';
import { beats, canSupplyDraw, type Drawn, drawCard, fullDeck, oddsOfHigher } from './deck.ts';

type HighLowState = Omit<HighLowView, 'kind' | 'phase' | 'deck' | 'discards'> & { drawn: Drawn };
type HighLowTable = Table<HighLowState, HighLowOptions>;

const CLEAR_TABLE = { left: null, right: null, higher: null, odds: null };

function sidesOf({ contestants, options }: Table<unknown, HighLowOptions>): HighLowView['sides'] {
  const [left, right = null] = contestants;
  return options.mode === 'duel' && left ? { left, right } : null;
}

function askDraw(table: HighLowTable): void {
  const { sides, drawsMade } = table.game;
  if (drawsMade > 0 && drawsMade === table.options.draws) {
    table.finish();
    return;
  }
  const duellists = table.contestants.filter((id) => id === sides?.left || id === sides?.right);
  table.ask({ phase: 'draw', turn: null, of: duellists.length > 0 ? duellists : table.contestants, anyOne: true });
}

function dealLeft(table: HighLowTable, reshuffles: boolean): string {
  const { game, options } = table;
  if (reshuffles) {
    game.drawn = fullDeck();
    table.announce({ type: 'reshuffled' });
  }
  const left = drawCard(game.drawn, options, null, table.random);
  Object.assign(game, CLEAR_TABLE, { left, calls: {} });
  return left;
}

function dealRight(table: HighLowTable): 'left' | 'right' {
  const { game, options } = table;
  game.right = drawCard(game.drawn, options, game.left, table.random);
  game.higher = beats(game.right, game.left as string, options) ? 'right' : 'left';
  game.points[game.higher]++;
  game.drawsMade++;
  return game.higher;
}

// The host's skip draws too, since there is no turn to pass on.
const draw: Phase<HighLowState, HighLowOptions, true> = {
  instead: words.drawFirst(),
  moves: { 'draw-card': () => true },
  settle(table) {
    const { game, options } = table;
    const reshuffles = !canSupplyDraw(game.drawn, options);
    const left = dealLeft(table, reshuffles);
    if (!game.sides) {
      game.odds = oddsOfHigher(game.drawn, options, left);
      const delayMs = DEAL_MS + (reshuffles ? SHUFFLE_MS : 0);
      table.ask({ phase: 'call', turn: null, seconds: options.answerSeconds, delayMs });
      return;
    }
    const winner = game.sides[dealRight(table)];
    if (winner) table.award(winner, 1);
    askDraw(table);
  },
};

const call: Phase<HighLowState, HighLowOptions, Call> = {
  instead: words.callFirst(),
  moves: { call: (_table, move: { call: Call }) => move.call },
  settle(table, replies) {
    const rightCall = dealRight(table) === 'right' ? 'higher' : 'lower';
    for (const { seat, contestant, value } of replies) {
      if (value) table.game.calls[seat] = value;
      if (value === rightCall) table.award(contestant, 1);
    }
    askDraw(table);
  },
};

export const highLow: Game<HighLowState, HighLowOptions, HighLowView, typeof highLowActions> = {
  kind: 'high-low',
  options: highLowOptions,
  actions: highLowActions,
  viewSchema: highLowViewSchema,
  start(table) {
    const sides = sidesOf(table);
    table.game = { ...CLEAR_TABLE, sides, points: { left: 0, right: 0 }, drawsMade: 0, calls: {}, drawn: fullDeck() };
    askDraw(table);
  },
  spectators(table) {
    const sides = table.game ? table.game.sides : sidesOf(table);
    return {
      contestants: table.contestants.filter((id) => sides && id !== sides.left && id !== sides.right),
      why: table.contestants.length > 2 ? spectatorWords.duel() : spectatorWords.duelBegun(),
    };
  },
  phases: { draw, call },
  bot: {
    draw: () => ({ action: 'draw-card' }),
    call({ game, random }, { knows }) {
      const higher = (knows ? (game.odds ?? 0) : random()) >= 0.5;
      return { action: 'call', body: { call: higher ? 'higher' : 'lower' } };
    },
  },
  scoreToMatch: ({ game }) => (game.sides?.right === null ? game.points.right : -Infinity),
  view({ game, options }) {
    const { left, right, higher, points, sides, drawsMade, odds, calls } = game;
    const discards = sum(game.drawn);
    return {
      left,
      right,
      higher,
      points,
      sides,
      drawsMade,
      odds,
      calls,
      discards,
      deck: options.decks * CARDS.length - discards,
    };
  },
};
