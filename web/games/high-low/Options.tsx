import type { JSX } from 'preact';
import { CLASSIC_WEIGHTS, MOST_DECKS } from '../../../shared/games/high-low/cards.ts';
import type { HighLowOptions } from '../../../shared/games/high-low/contract.ts';
import words from '../../../shared/messages/en/site/games/high-low/options.ts';
import { Segments } from '../../parts/controls/Segments.tsx';
import type { OptionsProps } from '../manifest.ts';
import { NumberField } from './NumberField.tsx';
import * as css from './Options.module.css';
import { Weights } from './Weights.tsx';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  const chosen = options as Partial<HighLowOptions>;
  const set = (part: Partial<HighLowOptions>): void => change({ ...options, ...part });
  return (
    <>
      <Segments<HighLowOptions['mode']>
        legend={words.mode()}
        choices={[
          ['duel', words.duel()],
          ['predict', words.predict()],
        ]}
        value={chosen.mode ?? 'duel'}
        pick={(mode) => set({ mode })}
      />
      <Segments
        legend={words.draws()}
        choices={[
          [5, '5'],
          [10, '10'],
          [26, '26'],
          [0, words.endless()],
        ]}
        value={chosen.draws ?? 0}
        pick={(draws) => set({ draws })}
      />
      {chosen.mode === 'predict' && (
        <Segments
          legend={words.time()}
          choices={[
            [15, words.seconds({ seconds: 15 })],
            [30, words.seconds({ seconds: 30 })],
            [0, words.noClock()],
          ]}
          value={chosen.answerSeconds ?? 15}
          pick={(answerSeconds) => set({ answerSeconds })}
        />
      )}
      <div class={css.options}>
        <Segments<HighLowOptions['aces']>
          legend={words.aces()}
          choices={[
            ['high', words.high()],
            ['low', words.low()],
          ]}
          value={chosen.aces ?? 'high'}
          pick={(aces) => set({ aces })}
        />
        <NumberField
          label={words.decks()}
          value={chosen.decks ?? 1}
          least={1}
          most={MOST_DECKS}
          change={(decks) => set({ decks })}
        />
      </div>
      <Weights
        weights={(chosen.weights ?? CLASSIC_WEIGHTS) as Record<string, number>}
        change={(weights) => set({ weights })}
      />
    </>
  );
}
