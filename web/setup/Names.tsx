import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/setup.ts';
import { PlayerMark } from '../parts/stage/PlayerMark.tsx';
import * as css from './Setup.module.css';
import { Stepper } from './Stepper.tsx';

const seatId = (seat: number): string => `p${seat + 1}`;

export function defaultName(seat: number): string {
  return words.defaultName({ number: seat + 1 });
}

/** How many play on this device, and what they are called. */
export function Names({ names, change }: { names: string[]; change(names: string[]): void }): JSX.Element {
  return (
    <>
      <Stepper
        label={words.players()}
        fewer={words.fewerPlayers()}
        more={words.morePlayers()}
        value={names.length}
        least={1}
        most={LIMITS.seats}
        step={(by) => change(by > 0 ? [...names, ''] : names.slice(0, -1))}
      />
      <div class={css.names}>
        {names.map((name, seat) => (
          <label key={seatId(seat)}>
            <PlayerMark id={seatId(seat)} />
            <input
              aria-label={words.nameOf({ number: seat + 1 })}
              placeholder={defaultName(seat)}
              value={name}
              dir="auto"
              autocomplete="off"
              onInput={(event) => change(names.map((old, at) => (at === seat ? event.currentTarget.value : old)))}
            />
          </label>
        ))}
      </div>
    </>
  );
}
