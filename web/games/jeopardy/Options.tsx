import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/games/jeopardy/options.ts';
import { Segments } from '../../parts/controls/Segments.tsx';
import type { Answering, GameOptions, OptionsProps } from '../manifest.ts';
import { atPace, PACES, paceOf } from './pace.ts';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  return (
    <>
      <Segments
        legend={words.pace()}
        choices={PACES.map((one) => [one, words[one.id]()])}
        value={paceOf(options)}
        pick={(pace) => change(atPace(options, pace))}
      />
      <p class="hint" aria-live="polite">
        {describePace(options)}
      </p>
      <Segments
        legend={words.dailyDoubles()}
        choices={[
          ['double', words.double()],
          ['wager', words.wager()],
          ['off', words.off()],
        ]}
        value={options.dailyDoubles ?? 'double'}
        pick={(dailyDoubles) => change({ ...options, dailyDoubles })}
      />
    </>
  );
}

function describePace(options: GameOptions): string {
  const pace = paceOf(options);
  if (pace.round === 0) return words.noLimit();
  const answering = (options.answering ?? 'turns') as Answering;
  return `${words[answering](pace)} ${words.round({ minutes: pace.round / 60 })}`;
}
