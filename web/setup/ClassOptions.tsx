import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/setup.ts';
import type { Answering } from '../games/manifest.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import type { ClassRules } from './presets.ts';
import { Stepper } from './Stepper.tsx';

interface Props {
  rules: ClassRules;
  set(rules: Partial<ClassRules>): void;
}

function TeamCount({ rules: { teams }, set }: Props): JSX.Element {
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
export function ClassOptions({ ways, rules, set }: Props & { ways: Answering[] }): JSX.Element {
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
