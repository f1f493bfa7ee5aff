import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/setup.ts';
import type { Answering, OptionsProps } from '../games/manifest.ts';
import * as segmentsCss from '../parts/controls/Segments.module.css';
import { Segments } from '../parts/controls/Segments.tsx';
import * as css from './PresetPicker.module.css';
import { type ClassRules, describe, needsPhones, presetOf, presetsFor, rulesIn, waysOf, withRules } from './presets.ts';
import { Stepper } from './Stepper.tsx';

interface ClassOptionsProps {
  rules: ClassRules;
  set(rules: Partial<ClassRules>): void;
}

function TeamCount({ rules: { teams }, set }: ClassOptionsProps): JSX.Element {
  // The count steps over 1, since a game needs either no teams or at least two.
  const step = (by: number): void => set({ teams: teams + by === 1 ? 1 + by : teams + by });
  return (
    <Stepper
      label={words.teamCount()}
      fewer={words.fewerTeams()}
      more={words.moreTeams()}
      value={teams}
      least={0}
      most={LIMITS.teams}
      step={step}
    />
  );
}

/** The options behind the presets. A game with only one way of answering has no penalties or judging to set. */
function ClassOptions({ ways, rules, set }: ClassOptionsProps & { ways: Answering[] }): JSX.Element {
  return (
    <>
      <TeamCount rules={rules} set={set} />
      {ways.length > 1 && (
        <>
          <Segments
            legend={words.whoAnswers()}
            choices={ways.map((way) => [way, words[way]()])}
            value={rules.answering}
            pick={(answering) => set({ answering })}
          />
          <Segments
            legend={words.wrongAnswer()}
            choices={[
              [true, words.costs()],
              [false, words.free()],
            ]}
            value={rules.penalties}
            pick={(penalties) => set({ penalties })}
          />
          <Segments<ClassRules['judging']>
            legend={words.whoJudges()}
            choices={[
              ['auto', words.computer()],
              ['host', words.myself()],
            ]}
            value={rules.judging}
            pick={(judging) => set({ judging })}
          />
          {rules.judging === 'host' && <p class="hint">{words.judgingHint()}</p>}
        </>
      )}
      <Segments
        legend={words.audienceTime()}
        choices={[
          [0, words.noAudience()],
          [15, words.seconds({ seconds: 15 })],
          [30, words.seconds({ seconds: 30 })],
        ]}
        value={rules.playAlongSeconds}
        pick={(playAlongSeconds) => set({ playAlongSeconds })}
      />
    </>
  );
}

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
