import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/setup.ts';
import type { OptionsProps } from '../games/manifest.ts';
import * as segmentsCss from '../parts/controls/Segments.module.css';
import { ClassOptions } from './ClassOptions.tsx';
import * as css from './PresetPicker.module.css';
import { type ClassRules, describe, needsPhones, presetOf, presetsFor, rulesIn, waysOf, withRules } from './presets.ts';

/** The ways to play a quiz game. The chosen one describes the options as they are, whatever has been changed. */
export function PresetPicker({ kind, options, change }: OptionsProps & { kind: GameKind }): JSX.Element {
  const id = useId();
  const current = rulesIn(options);
  const set = (rules: Partial<ClassRules>): void => change(withRules(kind, options, rules));
  return (
    <div class={css.presets} data-part="presets">
      <div role="radiogroup" aria-label={words.way()}>
        {presetsFor(kind).map(({ id: preset, rules }, index) => {
          const chosen = preset === presetOf(current);
          const shown = chosen ? current : rules;
          return (
            <label key={preset} data-checked={chosen || undefined}>
              <input
                type="radio"
                class={segmentsCss.wholeLabel}
                name={id}
                aria-label={words[preset]()}
                aria-describedby={`${id}-${index}-words ${id}-${index}-needs`}
                checked={chosen}
                onChange={() => set(rules)}
              />
              <strong>{words[preset]()}</strong>
              <small id={`${id}-${index}-needs`}>{needsPhones(shown) && words.needsPhones()}</small>
              <span id={`${id}-${index}-words`}>{describe(shown)}</span>
            </label>
          );
        })}
      </div>
      <details>
        <summary>{words.moreOptions()}</summary>
        <div>
          <ClassOptions ways={waysOf(kind)} rules={current} set={set} />
        </div>
      </details>
    </div>
  );
}
