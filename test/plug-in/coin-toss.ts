import * as z from 'zod';
import { action } from '../../shared/core/action.ts';
import { pick } from '../../shared/core/random.ts';
import { messages } from '../../shared/messages/message.ts';
import type { Game, Phase } from '../../shared/room/play/game.ts';
import { seconds } from '../../shared/room/play/options.ts';
import { HAS_AUDIENCE } from '../../shared/room/play/outside.ts';
import type { Table } from '../../shared/room/play/table.ts';

// A whole game that the product has never heard of. Everybody calls the coin, and each right call is a point.

const words = messages('coin-toss', { callFirst: 'Call the coin first.' });

const side = z.enum(['heads', 'tails']);
const options = z.strictObject({ tosses: z.int().min(1).default(2), answerSeconds: seconds(10) });
const actions = { toss: action('draw-card', 'Call the coin', { side }) };
const viewSchema = z.lazy(() =>
  z.object({ kind: z.literal('coin-toss'), phase: z.enum(['toss', 'over']), landed: z.array(side) }),
);

type Side = z.output<typeof side>;
type State = { landed: Side[] };
type Options = z.output<typeof options>;

function askCalls(table: Table<State, Options>): void {
  table.ask({ phase: 'toss', turn: null, seconds: table.options.answerSeconds });
}

const toss: Phase<State, Options, Side> = {
  instead: words.callFirst(),
  moves: { toss: (_table, move: { side: Side }) => move.side },
  settle(table, replies) {
    const landed = pick(table.random, side.options);
    // A look-up runs the decision again, and the coin must land the same way the second time.
    if (landed === 'heads') table.lookUp(HAS_AUDIENCE);
    for (const { contestant, value } of replies) if (value === landed) table.award(contestant, 1);
    table.game.landed.push(landed);
    if (table.game.landed.length === table.options.tosses) table.finish();
    else askCalls(table);
  },
};

export const coinToss: Game<State, Options, z.output<typeof viewSchema>, typeof actions> = {
  kind: 'coin-toss',
  options,
  actions,
  viewSchema,
  start(table) {
    table.game = { landed: [] };
    askCalls(table);
  },
  phases: { toss },
  bot: { toss: () => ({ action: 'toss', body: { side: 'heads' } }) },
  view: ({ game }) => ({ landed: game.landed }),
};
