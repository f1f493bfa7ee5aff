import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import type { Answering } from '../games/manifest.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import type { ClassRules } from './presets.ts';
import { Stepper } from './Stepper.tsx';

const WAY_NAMES: Record<Answering, string> = { turns: 'In turn', buzzer: 'Quickest', everyone: 'Everyone' };

interface Props {
  rules: ClassRules;
  set(rules: Partial<ClassRules>): void;
}

function TeamCount({ rules: { teams }, set }: Props): JSX.Element {
  // There is no game of one team.
  const step = (by: number): void => set({ teams: teams + by === 1 ? 1 + by : teams + by });
  return <Stepper label="Number of teams" things="teams" value={teams} least={0} most={LIMITS.teams} step={step} />;
}

/** The options behind the presets. A game with one way of answering is a hot seat, with no penalties or typing. */
export function ClassOptions({ ways, rules, set }: Props & { ways: Answering[] }): JSX.Element {
  return (
    <>
      <TeamCount rules={rules} set={set} />
      {ways.length > 1 && (
        <>
          <Segments
            legend="Who answers"
            choices={ways.map((way) => [way, WAY_NAMES[way]])}
            value={rules.answering}
            pick={(answering) => set({ answering })}
          />
          <Segments
            legend="A wrong answer"
            choices={[
              [true, 'Costs points'],
              [false, 'Is free'],
            ]}
            value={rules.penalties}
            pick={(penalties) => set({ penalties })}
          />
          <Segments<ClassRules['judging']>
            legend="Who judges"
            choices={[
              ['auto', 'The computer'],
              ['host', 'I do'],
            ]}
            value={rules.judging}
            pick={(judging) => set({ judging })}
          />
          {rules.judging === 'host' && (
            <p class="hint">
              Answers may be spoken. You rule on the host’s console, so have a phone of your own ready.
            </p>
          )}
        </>
      )}
      <Segments
        legend="Time for an audience to answer"
        choices={[
          [0, 'No audience'],
          [15, '15 s'],
          [30, '30 s'],
        ]}
        value={rules.playAlongSeconds}
        pick={(playAlongSeconds) => set({ playAlongSeconds })}
      />
    </>
  );
}
