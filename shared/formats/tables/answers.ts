import kindWords from '../../messages/en/server/formats/kinds.ts';
import words from '../../messages/en/server/formats/tables.ts';
import type { Message } from '../../messages/message.ts';
import { marginIn, withUnit } from '../common/amounts.ts';
import { fromExactCell } from '../common/cell-escapes.ts';
import { type Answers, answersAmong, kindNamed, mayBeTopic, namedBy } from '../common/kinds.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, columnOf, excerpt, filled, folded } from '../common/rows.ts';
import { isNothing, listReader } from './cells.ts';
import type { Layout } from './layout.ts';
import { areStarred, choiceReader, fitScheme, placesBy, rightPlaces, starred, unlabelled } from './right-choice.ts';
import { choicePlaces, placesWith } from './roles.ts';

const TYPED =
  /^(?:fill.in.the.blanks?|short.?answer|type.?answer|typing|open|offene? ?(?:frage)?|(?:pregunta )?abierta|(?:question )?ouverte)$/;
const UNMARKED = /^(?:poll|survey|open.ended|draw|essay|word.?cloud|slide)$/;
const DETAILS = ['kind', 'unit', 'tolerance', 'inWords'] as const;
const POINTER = /^[a-h\d]$/i;
const UNPLAYABLE = /^match(?:ing)?$/;

/** Whether the cell says what sort of question its row is, in words that are known here. */
export function isKnownType(cell: string): boolean {
  return namedBy(cell) !== undefined || [TYPED, UNMARKED, UNPLAYABLE].some((pattern) => pattern.test(folded(cell)));
}

interface Chosen {
  text: string;
  type: string;
  key: string;
  choices: string[];
  /** The choices that the key names. */
  right: string[];
}

function chosen({ text, type, key, choices: all, right }: Chosen, isTemplate: boolean): Answers {
  // In Kahoot's and Blooket's sheets, and in Quizizz's unless it says "Checkbox", a player picks one choice.
  const named = namedBy(type) ?? (isTemplate ? 'one' : undefined);
  const choices = filled(all);
  if (choices.length > 1 && new Set(choices).size === 1) return { fault: words.sameChoices };
  if (right.length > 1 || (named === 'order' && !key)) return answersAmong({ text, choices, right, named });
  if (right.length === 0) {
    return { fault: key ? (question) => words.keyNotAChoice({ ...question, key: excerpt(key) }) : words.unmarked };
  }
  const doubt = named === 'order' ? kindWords.nothingToOrder() : undefined;
  return { answer: right[0], choices, doubt, kind: doubt ? undefined : kindNamed(type) && type };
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
  const { roles, headings, sample, template } = layout;
  const [kindPlace, unitPlace, tolerancePlace, wordsPlace] = DETAILS.map((role) => roles.indexOf(role));
  const keyPlaces = placesWith(roles, 'correct');
  const [[keyPlace], [answerPlace]] = [keyPlaces, placesWith(roles, 'answer')];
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
  const hasPointers =
    scheme !== 'text' && sample.some((row) => POINTER.test(cellAt(row, keyPlace)) && written(row).some(Boolean));

  if (rival) guesses.push(words.rivalScheme({ scheme, rival }));
  else if (scheme === 'fromZero') guesses.push(words.countedFromZero());
  if (hasStars) guesses.push(words.starred());

  /** In a row that has no choices, a key such as "B" has lost them, unless the row says that it is typed. */
  function isPointer(row: Row, key: string): boolean {
    const type = cellAt(row, kindPlace);
    const isTyped = TYPED.test(folded(type)) || kindNamed(type) || namedBy(type) === 'plain';
    if (isTyped || cellAt(row, unitPlace) || cellAt(row, tolerancePlace)) return false;
    return hasPointers && POINTER.test(key);
  }

  function main(row: Row): Answers {
    const key = filled(keyPlaces.map((place) => cellAt(row, place))).join(', ');
    const [answer, type] = [cellAt(row, answerPlace), cellAt(row, kindPlace)];
    const [choices, kind] = [written(row), kindNamed(type)];
    if (UNPLAYABLE.test(folded(type)) || (UNMARKED.test(folded(type)) && !key && !answer)) {
      return { fault: ({ text }) => words.unplayableKind({ text, kind: excerpt(type) }) };
    }
    // Blooket says that a row is typed in a last column, which has no heading.
    const said = template === 'blooket' ? (filled(row.cells).at(-1) ?? '') : type;
    if (TYPED.test(folded(said)) && !key && !answer) {
      return { answer: filled(choices)[0], accept: filled(choices).slice(1) };
    }
    if (!choices.some(Boolean)) {
      return !answer && isPointer(row, key)
        ? { fault: ({ text }) => words.keyWithoutChoices({ text, key: excerpt(key) }) }
        : { answer: answer || key, kind: kind && type };
    }
    const isStarred = hasStars && !answer;
    const found = isStarred ? starred(choices) : { key: key || answer, choices: unlabelled(choices) };
    const places = rightPlaces(found, isStarred ? 'fromOne' : scheme);
    const right = places.map((place) => found.choices[place] ?? '');
    const text = cellAt(row, roles.indexOf('text'));
    const isList = kind && kind !== 'nearest' && (right.length > 1 || !mayBeTopic(type, { text }));
    if (answer && !key && !isList) return { ...beside(answer, choices), kind: kind && type };
    // With a column for each right choice, all of them must be picked, though the row says "Multiple choice".
    const isTicked = keyPlaces.length > 1 && namedBy(type) === 'one';
    const answers = chosen({ text, type: isTicked ? '' : type, ...found, right }, template !== undefined);
    // Among the choices 3, 1 and 2, the key "1, 2, 3" may be their places or their texts.
    const texts = answers.kind && !isStarred && !template ? placesBy(found, 'text') : [];
    const isUnsure = texts.length > 1 && `${texts}` !== `${places}`;
    return isUnsure ? { ...answers, doubt: kindWords.placesOrTexts({ key: excerpt(found.key) }) } : answers;
  }

  return (row) => {
    const found = main(row);
    const cell = (place: number | undefined): string | undefined =>
      isNothing(cellAt(row, place)) ? undefined : cellAt(row, place);
    // The apostrophe that keeps "-5" from being a formula is taken off first.
    const measured = (text: string): string => withUnit(fromExactCell(text), cell(unitPlace));
    const margin = cell(unitPlace) && !found.choices ? marginIn(fromExactCell(found.answer ?? '')) : undefined;
    const answer = margin?.answer ?? found.answer ?? (found.kind && cell(wordsPlace));
    const decoys = [...(found.decoys ?? []), ...decoysOf(row)].filter((decoy) => decoy !== found.answer);
    return {
      ...found,
      answer: answer && measured(answer),
      answers: found.answers?.map(measured),
      choices: found.choices?.map(measured),
      decoys: decoys.map(measured),
      accept: [...(found.accept ?? []), ...acceptOf(row)].map(measured),
      tolerance: cell(tolerancePlace) ?? margin?.tolerance,
    };
  };
}
