import type { JSX } from 'preact';
import { Segments } from '../../parts/controls/Segments.tsx';
import type { OptionsProps } from '../manifest.ts';
import { atPace, PACES, paceOf, paceWords } from './pace.ts';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  return (
    <>
      <Segments
        legend="Pace"
        choices={PACES.map((one) => [one, one.name])}
        value={paceOf(options)}
        pick={(pace) => change(atPace(options, pace))}
      />
      <p class="hint" aria-live="polite">
        {paceWords(options)}
      </p>
      <Segments
        legend="Daily Doubles"
        choices={[
          ['double', 'Double value'],
          ['wager', 'Wager'],
          ['off', 'Off'],
        ]}
        value={options.dailyDoubles ?? 'double'}
        pick={(dailyDoubles) => change({ ...options, dailyDoubles })}
      />
    </>
  );
}
