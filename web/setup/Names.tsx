import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import { PlayerMark } from '../parts/stage/PlayerMark.tsx';
import * as css from './Setup.module.css';
import { Stepper } from './Stepper.tsx';

export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** How many play on this device, and what they are called. */
export function Names({ names, change }: { names: string[]; change(names: string[]): void }): JSX.Element {
  return (
    <>
      <Stepper
        label="Players on this device"
        things="players"
        value={names.length}
        least={1}
        most={LIMITS.seats}
        step={(by) => change(by > 0 ? [...names, ''] : names.slice(0, -1))}
      />
      <div class={css.names}>
        {names.map((name, seat) => (
          <label key={defaultName(seat)}>
            <PlayerMark id={`p${seat + 1}`} />
            <input
              aria-label={`Name of player ${seat + 1}`}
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
