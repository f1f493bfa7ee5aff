import type { JSX } from 'preact';
import { Segments } from '../../parts/controls/Segments.tsx';
import type { OptionsProps } from '../manifest.ts';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  return (
    <>
      <Segments
        legend="Spins in each round"
        choices={[5, 10, 25, 50].map((spins) => [spins, String(spins)])}
        value={options.spins ?? 50}
        pick={(spins) => change({ ...options, spins })}
      />
      <Segments
        legend="Time to answer"
        choices={[
          [10, '10 s'],
          [20, '20 s'],
          [45, '45 s'],
          [0, 'No clock'],
        ]}
        value={options.answerSeconds ?? 20}
        pick={(answerSeconds) => change({ ...options, answerSeconds })}
      />
      <Segments
        legend="Daily Doubles"
        choices={[
          ['wager', 'On'],
          ['off', 'Off'],
        ]}
        value={options.dailyDoubles ?? 'wager'}
        pick={(dailyDoubles) => change({ ...options, dailyDoubles })}
      />
    </>
  );
}
