import type { JSX } from 'preact';
import type { Spelling } from '../../shared/judge/contract/key.ts';
import words from '../../shared/messages/en/site/setup.ts';
import { Segments } from '../parts/controls/Segments.tsx';

interface Props {
  value: Spelling;
  pick(value: Spelling): void;
}

/** How strictly typed answers are judged, in a game or in homework. */
export function SpellingChoice({ value, pick }: Props): JSX.Element {
  return (
    <div>
      <Segments<Spelling>
        legend={words.spelling()}
        choices={[
          ['usual', words.usualSpelling()],
          ['lenient', words.lenientSpelling()],
        ]}
        value={value}
        pick={pick}
      />
      <p class="hint">{words.spellingHint({ spelling: value })}</p>
    </div>
  );
}
