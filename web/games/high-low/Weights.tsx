import type { JSX } from 'preact';
import { CARDS, HEAVIEST, RANKS, SUITS } from '../../../shared/games/high-low/cards.ts';
import words from '../../../shared/messages/en/site/games/high-low/options.ts';
import { listOf } from '../../../shared/messages/lists.ts';
import { NumberField } from './NumberField.tsx';
import { weightName } from './names.ts';
import * as css from './Options.module.css';

const GROUPS = [
  ['suit', SUITS],
  ['rank', RANKS],
  ['card', CARDS],
] as const;

interface Props {
  weights: Record<string, number>;
  change(weights: Record<string, number>): void;
}

export function Weights({ weights, change }: Props): JSX.Element {
  const entries = Object.entries(weights);
  const listed = entries.map(([key, weight]) => `${weightName(key)} ×${weight}`);
  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    change({ ...weights, [menu.value]: 2 });
    menu.value = '';
  }
  return (
    <details class={css.weights}>
      <summary>{listed.length > 0 ? words.weights({ weights: listOf(listed) }) : words.noWeights()}</summary>
      <p class="hint">{words.weightsHint()}</p>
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
            aria-label={words.remove({ name: weightName(key) })}
            onClick={() => change(Object.fromEntries(entries.filter(([other]) => other !== key)))}
          >
            ×
          </button>
        </div>
      ))}
      <select aria-label={words.add()} onChange={add}>
        <option value="">{words.addPrompt()}</option>
        {GROUPS.map(([group, keys]) => (
          <optgroup key={group} label={words[group]()}>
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
