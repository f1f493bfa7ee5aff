import { share } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/tables.ts';
import type { Message } from '../../messages/message.ts';
import type { Draft, Fault, Row } from '../common/reading.ts';
import { cellAt, columnOf, excerpt, filled, folded } from '../common/rows.ts';
import { listReader } from './cells.ts';
import type { Layout } from './layout.ts';
import { areStarred, choiceReader, fitScheme, rightPlaces, starred, unlabelled } from './right-choice.ts';
import { choicePlaces, placesWith } from './roles.ts';

/** A row's answers, or why it has none. `doubt` is a warning for a row that is kept. */
export type Answers = Pick<Draft, 'answer' | 'accept' | 'decoys' | 'choices'> & { fault?: Fault; doubt?: Message };

const TYPED =
  /^(?:fill.in.the.blanks?|short.?answer|type.?answer|typing|open|offene? ?(?:frage)?|(?:pregunta )?abierta|(?:question )?ouverte)$/;
const UNMARKED = /^(?:poll|survey|open.ended|draw|essay|word.?cloud|slide)$/;
const UNPLAYABLE = /^(?:match(?:ing)?|reorder|ordering|puzzle)$/;

function chosen(all: string[], places: number[], key: string): Answers {
  const [answer, ...accept] = places.map((place) => all[place] ?? '');
  if (answer === undefined) {
    return { fault: key ? ({ text }) => words.keyNotAChoice({ text, key: excerpt(key) }) : words.unmarked };
  }
  const choices = filled(all);
  if (choices.length > 1 && new Set(choices).size === 1) return { fault: words.sameChoices };
  if (accept.length === 0) return { answer, choices };
  const doubt = words.severalRight({ answer: excerpt(answer) });
  const others = new Set(accept.filter((choice) => choice !== answer));
  return { answer, accept, choices: choices.filter((choice) => !others.has(choice)), doubt };
}

/** For an answer in a column of its own. If it is not among the choices, they are all wrong answers. */
function beside(answer: string, written: string[]): Answers {
  const together = unlabelled([...written, answer]);
  const choices = filled(unlabelled(written));
  const same = choices.find((choice) => folded(choice) === folded(answer));
  if (same) return { answer: same, choices };
  const isInOrder = unlabelled(written).every((choice, place) => choice === together[place]);
  return { answer: isInOrder ? together.at(-1) : answer, decoys: choices };
}

function listsReader({ sample, roles, headings }: Layout, role: 'decoys' | 'accept'): (row: Row) => string[] {
  const places = placesWith(roles, role);
  const [only = -1] = places;
  if (places.length !== 1 || headings[only]?.label) return (row) => filled(places.map((place) => cellAt(row, place)));
  const list = listReader(columnOf(sample, only), role === 'decoys');
  return (row) => list(cellAt(row, only));
}

/** Reads each row's answers by one scheme for the whole table. What that took guessing is added to `guesses`. */
export function answerReader(layout: Layout, guesses: Message[]): (row: Row) => Answers {
  const { roles, headings, sample, body, template } = layout;
  const [[keyPlace], [answerPlace]] = [placesWith(roles, 'correct'), placesWith(roles, 'answer')];
  const typePlace = headings.findIndex(({ meaning }) => meaning === 'type');
  const written = choiceReader(sample, choicePlaces(roles, headings));
  const [decoysOf, acceptOf] = [listsReader(layout, 'decoys'), listsReader(layout, 'accept')];
  const fromZero = headings.some(({ meaning, label }) => meaning === 'choice' && label === '0');
  const { scheme, rival } = fitScheme(
    sample,
    keyPlace,
    written,
    template ? 'fromOne' : fromZero ? 'fromZero' : undefined,
  );
  const hasStars = keyPlace === undefined && areStarred(sample.map(written));
  const hasChoices = roles.includes('choice');

  if (rival) guesses.push(words.rivalScheme({ scheme, rival }));
  else if (scheme === 'fromZero') guesses.push(words.countedFromZero());
  if (hasStars) guesses.push(words.starred());
  const answers = columnOf(sample, answerPlace ?? keyPlace);
  if (!hasChoices && body.length > 1 && share(answers, (cell) => /^[a-d]$/i.test(cell)) > 0.8) {
    guesses.push(words.lettersAlone());
  }

  function main(row: Row): Answers {
    const [key, answer, type] = [cellAt(row, keyPlace), cellAt(row, answerPlace), folded(cellAt(row, typePlace))];
    const choices = written(row);
    if (UNPLAYABLE.test(type) || (UNMARKED.test(type) && !key && !answer)) {
      return { fault: ({ text }) => words.unplayableKind({ text, kind: excerpt(cellAt(row, typePlace)) }) };
    }
    if (TYPED.test(type) && !key && !answer) return { answer: filled(choices)[0], accept: filled(choices).slice(1) };
    if (!choices.some(Boolean)) {
      const isPointer = hasChoices && !TYPED.test(type) && scheme !== 'text' && /^(?:[a-h]|\d+)$/i.test(key) && !answer;
      return isPointer
        ? { fault: ({ text }) => words.keyWithoutChoices({ text, key: excerpt(key) }) }
        : { answer: answer || key };
    }
    if (answer && !key) return beside(answer, choices);
    const found = hasStars ? starred(choices) : { key, choices: unlabelled(choices) };
    return chosen(found.choices, rightPlaces(found, hasStars ? 'fromOne' : scheme), found.key);
  }

  return (row) => {
    const found = main(row);
    const decoys = [...(found.decoys ?? []), ...decoysOf(row)].filter((decoy) => decoy !== found.answer);
    return { ...found, decoys, accept: [...(found.accept ?? []), ...acceptOf(row)] };
  };
}
