import words from '../../shared/messages/en/site/kinds.ts';
import { Picker } from './Picker.tsx';
import { RightChoices } from './RightChoices.tsx';
import type { KindScreens } from './screens.ts';

export const several: KindScreens = {
  Ask: (props) => <Picker {...props} hint={words.pickAll()} least={1} badge={() => '✓'} />,
  Solution: RightChoices,
  caption: words.pickedEach,
  tally: ({ question, solution }, results) =>
    (question.choices ?? []).map(({ letter, text }) => ({
      label: letter,
      text,
      isRight: Boolean(solution?.letters?.includes(letter)),
      count: results.filter(({ figure }) => figure?.letters?.includes(letter)).length,
    })),
};
