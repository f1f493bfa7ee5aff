import type { JSX } from 'preact';
import { Segments } from '../../parts/controls/Segments.tsx';
import type { OptionsProps } from '../manifest.ts';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  return (
    <>
      <Segments
        legend="Top prize"
        choices={[
          ['kbc', '₹5 crore'],
          ['us', '$1 million'],
          ['uk', '£1 million'],
        ]}
        value={options.ladder ?? 'kbc'}
        pick={(ladder) => change({ ...options, ladder })}
      />
      <Segments
        legend="Time to answer"
        choices={[
          [30, '30 s'],
          [60, '60 s'],
          [0, 'No clock'],
        ]}
        value={options.answerSeconds ?? 0}
        pick={(answerSeconds) => change({ ...options, answerSeconds })}
      />
    </>
  );
}
