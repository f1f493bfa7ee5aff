import type { JSX } from 'preact';
import type { Call } from '../../../shared/games/high-low/contract.ts';
import { type Contestant, contestantsOf, hasMember, isBot } from '../../parts/stage/contestants.ts';
import { PlayerMark, playerColour } from '../../parts/stage/PlayerMark.tsx';
import * as css from './Chips.module.css';
import type { HighLowRoom } from './deal.ts';
import { CALL_WORDS, callers, rightCall } from './words.ts';

/** When no more than this many are still to call, they are named. */
const STRAGGLERS = 3;

function Chips({ of, missing = [] }: { of: Contestant[]; missing?: Contestant[] }): JSX.Element {
  return (
    <span class={css.chips} data-crowd={of.length > 12} aria-hidden="true">
      {of.map((one) => (
        <i key={one.id} data-down={!missing.includes(one)} style={{ '--player': playerColour(one.id) }}>
          <PlayerMark id={one.id} bot={isBot(one)} />
        </i>
      ))}
    </span>
  );
}

/** A chip goes down for each call that is in, and says nothing of which way. */
export function CallsIn({ view }: { view: HighLowRoom }): JSX.Element {
  const all = contestantsOf(view);
  const missing = all.filter((one) => hasMember(one, view.waitingFor));
  const names =
    missing.length <= STRAGGLERS &&
    missing.length < all.length &&
    missing.map(({ name }) => `\u2068${name}\u2069`).join(', ');
  return (
    <div class={css.callsIn}>
      <Chips of={all} missing={missing} />
      <p>
        {all.length - missing.length} of {all.length} calls are in. {names && `Waiting for ${names}.`}
      </p>
    </div>
  );
}

/** Everyone who made one call, once the card has turned. */
export function Pot({ view, call }: { view: HighLowRoom; call: Call }): JSX.Element {
  const backers = callers(view, call);
  const isRight = call === rightCall(view.game);
  return (
    <div class={css.pot} data-right={isRight}>
      <p>
        {isRight ? '✓' : '✗'} {CALL_WORDS[call]} <b>{backers.length}</b>
      </p>
      <Chips of={backers} />
    </div>
  );
}
