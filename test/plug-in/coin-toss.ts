import * as z from 'zod';
import { action } from '../../shared/core/action.ts';
import { pick } from '../../shared/core/random.ts';
import { messages } from '../../shared/messages/message.ts';
import { seconds } from '../../shared/room/play/options.ts';
import { HAS_AUDIENCE } from '../../shared/room/play/outside.ts';

const SIDES = ['heads', 'tails'];
const words = messages('coin-toss', { callFirst: 'Call the coin first.' });

const askCalls = (table) => table.ask({ phase: 'toss', turn: null, seconds: table.options.answerSeconds });

/** A whole game that the product has never heard of. Everybody calls the coin, and each right call is a point. */
export const coinToss = {
  kind: 'coin-toss',
  options: z.strictObject({ tosses: z.int().min(1).default(2), answerSeconds: seconds(10) }),
  actions: { toss: action('draw-card', 'Call the coin', { side: z.enum(SIDES) }) },
  viewSchema: z.lazy(() =>
    z.object({ kind: z.literal('coin-toss'), phase: z.enum(['toss', 'over']), landed: z.array(z.enum(SIDES)) }),
  ),
  start(table) {
    table.game = { landed: [] };
    askCalls(table);
  },
  phases: {
    toss: {
      instead: words.callFirst(),
      moves: { toss: (_table, { side }) => side },
      settle(table, replies) {
        const side = pick(table.random, SIDES);
        // A look-up runs the decision again, and the coin must land the same way the second time.
        if (side === 'heads') table.lookUp(HAS_AUDIENCE);
        for (const { contestant, value } of replies) if (value === side) table.award(contestant, 1);
        if (table.game.landed.push(side) === table.options.tosses) table.finish();
        else askCalls(table);
      },
    },
  },
  bot: { toss: () => ({ action: 'toss', body: { side: 'heads' } }) },
  view: ({ game }) => ({ landed: game.landed }),
};
