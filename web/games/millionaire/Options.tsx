import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/games/millionaire/options.ts';
import { Segments } from '../../parts/controls/Segments.tsx';
import type { OptionsProps } from '../manifest.ts';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  return (
    <>
      <Segments
        legend={words.topPrize()}
        choices={[
          ['kbc', words.kbc()],
          ['us', words.us()],
          ['uk', words.uk()],
        ]}
        value={options.ladder ?? 'kbc'}
        pick={(ladder) => change({ ...options, ladder })}
      />
      <Segments
        legend={words.time()}
        choices={[
          [30, words.seconds({ seconds: 30 })],
          [60, words.seconds({ seconds: 60 })],
          [0, words.noClock()],
        ]}
        value={options.answerSeconds ?? 0}
        pick={(answerSeconds) => change({ ...options, answerSeconds })}
      />
    </>
  );
}
