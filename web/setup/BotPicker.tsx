import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/setup.ts';
import type { Skill } from '../../shared/room/state/state.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import { Stepper } from './Stepper.tsx';
import { SKILLS } from './skills.ts';

export interface Bots {
  count: number;
  skill: Skill;
}

interface Props {
  bots: Bots;
  most: number;
  change(bots: Bots): void;
}

export function BotPicker({ bots, most, change }: Props): JSX.Element {
  const { count, skill } = bots;
  return (
    <>
      <Stepper
        label={words.bots()}
        fewer={words.fewerBots()}
        more={words.moreBots()}
        value={count}
        least={0}
        most={most}
        step={(by) => change({ skill, count: count + by })}
      />
      {count > 0 && (
        <Segments
          legend={words.skill()}
          choices={SKILLS.map((one) => [one, words[one]()])}
          value={skill}
          pick={(picked) => change({ count, skill: picked })}
        />
      )}
    </>
  );
}
