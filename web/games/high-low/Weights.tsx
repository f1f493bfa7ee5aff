import type { JSX } from 'preact';
import { CARDS, HEAVIEST, RANKS, SUITS } from '../../../shared/games/high-low/cards.ts';
import { NumberField } from './NumberField.tsx';
import { weightName } from './names.ts';
import * as css from './Options.module.css';

const GROUPS = Object.entries({ 'A suit': SUITS, 'A rank': RANKS, 'One card': CARDS });

interface Props {
  weights: Record<string, number>;
  change(weights: Record<string, number>): void;
}

export function Weights({ weights, change }: Props): JSX.Element {
  const entries = Object.entries(weights);
  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    change({ ...weights, [menu.value]: 2 });
    menu.value = '';
  }
  return (
    <details class={css.weights}>
      <summary>
        Weights: {entries.map(([key, weight]) => `${weightName(key)} ×${weight}`).join(', ') || 'every card is equal'}
      </summary>
      <p class="hint">
        A weight of 2 makes a card twice as likely, and 0.5 half. A card’s own weight beats its rank’s, which beats its
        suit’s.
      </p>
      {entries.map(([key, weight]) => (
        <div key={key}>
          <NumberField
            label={weightName(key)}
            value={weight}
            least={0}
            most={HEAVIEST}
            fractions
            change={(value) => change({ ...weights, [key]: value })}
          />
          <button
            type="button"
            class="button"
            aria-label={`Remove ${weightName(key)}`}
            onClick={() => change(Object.fromEntries(entries.filter(([other]) => other !== key)))}
          >
            ×
          </button>
        </div>
      ))}
      <select aria-label="Add a weight" onChange={add}>
        <option value="">Add a suit, rank or card…</option>
        {GROUPS.map(([label, keys]) => (
          <optgroup key={label} label={label}>
            {keys.map((key) => (
              <option key={key} value={key} disabled={key in weights}>
                {weightName(key)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </details>
  );
}
