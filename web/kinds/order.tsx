import words from '../../shared/messages/en/site/kinds.ts';
import { Picker } from './Picker.tsx';
import { RightChoices, rightChoices } from './RightChoices.tsx';
import type { KindScreens } from './screens.ts';

const numberOf = (place: number): string => String(place + 1);

export const order: KindScreens = {
  Ask: (props) => (
    <Picker
      {...props}
      hint={props.onAnswer ? words.tapInOrder() : words.putInOrder()}
      least={props.question.choices?.length ?? 0}
      badge={numberOf}
    />
  ),
  Solution: (props) => <RightChoices {...props} isOrdered />,
  caption: words.inPlace,
  tally: (last, results) =>
    // The order is beside them already, so bars that count nobody would only repeat it.
    (results.length > 0 ? rightChoices(last) : []).map(({ letter, text }, place) => ({
      label: numberOf(place),
      text,
      isRight: true,
      count: results.filter(({ figure }) => figure?.letters?.[place] === letter).length,
    })),
};
