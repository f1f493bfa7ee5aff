import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/setup.ts';
import type { Rules } from '../../shared/room/state/rules.ts';
import type { Answering, Setting } from '../games/manifest.ts';
import { GAMES } from '../games/registry.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import { NumberChoice } from './NumberChoice.tsx';
import { type Plan, withPlanRules } from './plan.ts';
import { hasTypedAnswers, rulesIn } from './rules.ts';
import { SpellingChoice } from './SpellingChoice.tsx';
import { Stepper } from './Stepper.tsx';

export interface PlanProps {
  plan: Plan;
  change(plan: Plan): void;
  /** Bots have been chosen to play on this device. */
  hasBots?: boolean | undefined;
}

const MOST_MINUTES = 600;

/** The ways of answering that would make a setting into another one. */
const UNSUITED: Record<Setting, Answering[]> = {
  class: ['aloud'],
  whiteboard: ['everyone', 'buzzer'],
  family: [],
  pub: ['aloud'],
  alone: ['aloud'],
};

function editing({ plan, change, hasBots }: PlanProps): [Rules, (rules: Partial<Rules>) => void] {
  return [rulesIn(plan.options), (rules) => change(withPlanRules(plan, rules, hasBots))];
}

export function Minutes(props: PlanProps): JSX.Element {
  const [rules, set] = editing(props);
  return (
    <NumberChoice
      legend={words.howLong()}
      choices={[0, 15, 30, 45, 60].map((minutes) => [minutes, minutes ? String(minutes) : words.noLimit()])}
      other={words.otherMinutes()}
      least={1}
      most={MOST_MINUTES}
      value={rules.minutes}
      pick={(minutes) => set({ minutes })}
    />
  );
}

export function TeamCount(props: PlanProps): JSX.Element | null {
  const [{ teams }, set] = editing(props);
  // On a whiteboard each seat is a team already.
  if (teams === 0 && ['whiteboard', 'alone'].includes(props.plan.setting)) return null;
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

export function Audience(props: PlanProps): JSX.Element | null {
  const [rules, set] = editing(props);
  const unwanted = rules.answering === 'aloud' || ['whiteboard', 'alone'].includes(props.plan.setting);
  if (unwanted && rules.playAlongSeconds === 0) return null;
  return (
    <Segments
      legend={words.audienceTime()}
      choices={[0, 15, 30].map((seconds) => [seconds, seconds ? words.seconds({ seconds }) : words.noAudience()])}
      value={rules.playAlongSeconds}
      pick={(playAlongSeconds) => set({ playAlongSeconds })}
    />
  );
}

/** A game with only one way of answering has no penalties or judging to set. */
export function Answers(props: PlanProps): JSX.Element | null {
  const [rules, set] = editing(props);
  const { kind, setting } = props.plan;
  const ways = GAMES[kind].asks?.ways ?? [];
  const offered = ways.filter((way) => way === rules.answering || !UNSUITED[setting].includes(way));
  if (ways.length < 2) return null;
  return (
    <>
      {offered.length > 1 && (
        <Segments
          legend={words.whoAnswers()}
          choices={offered.map((way) => [way, words[way]()])}
          value={rules.answering}
          pick={(answering) => set({ answering })}
        />
      )}
      <Segments
        legend={words.wrongAnswer()}
        choices={[
          [true, words.costs()],
          [false, words.free()],
        ]}
        value={rules.penalties}
        pick={(penalties) => set({ penalties })}
      />
      {rules.answering !== 'aloud' && (
        <div>
          <Segments<Rules['judging']>
            legend={words.whoJudges()}
            choices={[
              ['auto', words.computer()],
              ['host', words.myself()],
            ]}
            value={rules.judging}
            pick={(judging) => set({ judging })}
          />
          {rules.judging === 'host' && <p class="hint">{words.judgingHint()}</p>}
        </div>
      )}
    </>
  );
}

export function Spelling(props: PlanProps): JSX.Element | null {
  const [rules, set] = editing(props);
  if (!hasTypedAnswers(props.plan.kind, props.plan.options)) return null;
  return <SpellingChoice value={rules.spelling} pick={(spelling) => set({ spelling })} />;
}

export function Decoys(props: PlanProps): JSX.Element | null {
  const [rules, set] = editing(props);
  if (!GAMES[props.plan.kind].asks?.offersDecoys) return null;
  return (
    <Segments
      legend={words.decoys()}
      choices={[
        [true, words.asChoices()],
        [false, words.withoutChoices()],
      ]}
      value={rules.offerDecoys}
      pick={(offerDecoys) => set({ offerDecoys })}
    />
  );
}

export function Presenting(props: PlanProps): JSX.Element | null {
  const [rules, set] = editing(props);
  const { paces, ranksRounds } = GAMES[props.plan.kind].asks ?? {};
  if (!paces) return null;
  return (
    <>
      {rules.answering !== 'aloud' && (
        <Segments
          legend={words.afterAnswer()}
          choices={paces.map((pace) => [pace, words[`${pace}Pace`]()])}
          value={rules.pace}
          pick={(pace) => set({ pace })}
        />
      )}
      {rules.pace !== 'players' && (
        <Segments
          legend={words.standings()}
          choices={[
            [false, ranksRounds ? words.eachRound() : words.whenAsked()],
            [true, words.eachQuestion()],
          ]}
          value={rules.showStandings}
          pick={(showStandings) => set({ showStandings })}
        />
      )}
    </>
  );
}
