// A layout that could be chance is trusted only when it is the author's habit, which takes the whole document to see.
import { groupBy, share } from '../../../core/lists.ts';
import words from '../../../messages/en/server/formats/documents.ts';
import type { Message } from '../../../messages/message.ts';
import { bareKeyOf, choicesOf, type Found, findAnswer } from './answers.ts';
import { type Item, isAsking, isMarked } from './item.ts';
import type { Line } from './lines.ts';
import { marksOf } from './right-choice.ts';

export interface Question extends Item {
  found: Found;
}

/** The share of questions that must do a thing for it to be a habit. */
const HABIT = 0.6;

export const hasChoices = ({ choices, found }: Question): boolean => Boolean(found.choices) || choices.length > 1;

/** It has neither a question mark nor choices, so only its place says that it is a question. */
export const isPair = (one: Question): boolean => one.found.way === 'placed' && !isAsking(one) && !one.found.choices;

/** Without the greetings and the instructions, which may ask something too. */
function withoutChat(all: Question[]): Question[] {
  const isSure = (one: Question): boolean =>
    isMarked(one) || one.found.way === 'named' || one.choices[1]?.role === 'letter';
  const marked = all.filter(isMarked);
  const asking = all.filter((one) => !isMarked(one) && isAsking(one));
  const isNumbered = marked.length > asking.length;
  const numberedParts = new Set(marked.map(({ title }) => title));
  // A page's header, such as a school and a teacher with a dash between, may look like a pair.
  const hasHeader = all[0] && isPair(all[0]) && all[1] && isAsking(all[1]);
  const start = isNumbered ? all.findIndex((one) => isMarked(one) || hasChoices(one)) : Number(Boolean(hasHeader));
  return all.slice(start).filter((one) => {
    if (isSure(one)) return one.found.text !== '' || one.found.way;
    // Any paragraph of two lines looks like a question above its answer.
    if (isPair(one) && one.body.length > 1) return !isNumbered && asking.length * 2 >= all.length;
    const isInOtherPart = one.title && !numberedParts.has(one.title);
    return isNumbered ? one.found.way && isInOtherPart : one.found.way || isAsking(one);
  });
}

function takeBack(question: Question): void {
  const { text, choices } = question.found;
  question.found = { text, choices, fault: choices && words.unmarked };
}

/** Takes back the answers that were only shown or placed, unless most of these questions have theirs that way. */
function checkHabit(questions: Question[], isAlone: boolean): void {
  const told = questions.filter(({ found }) => found.way);
  const standsAlone = (one: Question): boolean =>
    one.found.way === 'placed' ? isAlone && isMarked(one) : isMarked(one) || isAsking(one);
  // What follows every question alike is an instruction.
  const isRefrain =
    told.length > 1 && told.every(({ found }) => found.way === 'placed' && found.answer === told[0]?.found.answer);
  const isHabit = !isRefrain && told.length >= questions.length * HABIT && (told.length > 1 || told.every(standsAlone));
  if (!isHabit) for (const question of told) takeBack(question);
}

/** Where the key is in letters, a letter is no answer to a question whose choices were not found, or are to be matched. */
function checkLetters(questions: Question[]): void {
  const lettered = questions.filter(
    ({ fields, found }) => /^\(?[a-h][.)]?$/i.test(fields.answer ?? '') && found.answer !== 'False',
  );
  const isToMatch = ({ first }: Question): boolean => /\t[A-H][.)] /.test(first.text);
  const hasKey = lettered.some((one) => hasChoices(one) || isToMatch(one));
  const guessed = questions.filter(({ found }) => found.way !== 'named' && /^[A-H]$/.test(found.answer ?? ''));
  for (const one of [...(hasKey ? lettered : []), ...(questions.some(hasChoices) ? guessed : [])])
    if (!hasChoices(one)) one.found = { text: one.found.text, fault: words.noChoices };
}

const isWorking = ({ text }: Line): boolean => text.includes('=');

function doNumbersName(items: Item[]): boolean {
  const keyed = items.filter(({ fields }) => fields.answer);
  const numbered = keyed
    .filter(({ fields }) => /^\d$/.test(fields.answer ?? ''))
    .map(choicesOf)
    .filter((choices) => choices.length > 1 && !choices.some(isWorking));
  return numbered.length >= keyed.length * HABIT;
}

function countsFromZero(item: Item): boolean {
  const hasZero = [...item.body, ...item.after].some(({ text }) => text === '0');
  const { key, choices } = (hasZero && bareKeyOf(item)) || { key: item.fields.answer, choices: item.choices };
  return (
    key === '0' && choices.length > 1 && !choices.some(isWorking) && !choices.some(({ text }) => /^0\b/.test(text))
  );
}

/** The items that are questions, each with its answer or with why it has none. */
export function questionsIn(items: Item[], guesses: Message[]): Question[] {
  const firstNumber = items.some(countsFromZero) ? 0 : 1;
  const style = {
    firstNumber,
    numbersName: doNumbersName(items),
    marks: marksOf(items.filter(({ fields }) => !fields.answer).map(choicesOf)),
  };
  const questions = withoutChat(items.map((item) => Object.assign(item, { found: findAnswer(item, style) })));
  // A list of contents may have a dash in some of its lines.
  for (const part of groupBy(questions, ({ title }) => title).values()) {
    if (share(part, ({ found }) => found.way) < HABIT) for (const pair of part.filter(isPair)) takeBack(pair);
  }
  const unnamed = questions.filter(
    (one) => one.found.way !== 'named' && (one.found.way || hasChoices(one) || isAsking(one)),
  );
  for (const kind of groupBy(unnamed, hasChoices).values()) checkHabit(kind, questions.length === 1);
  checkLetters(questions);
  if (firstNumber === 0) guesses.push(words.countedFromZero());
  if (questions.some((one) => one.found.way === 'placed' || (one.found.way === 'shown' && !hasChoices(one))))
    guesses.push(words.placedAnswers());
  return questions;
}

/** Whether every question is only one side of a pair, so that the other side could as well be the question. */
export const arePairs = (questions: Question[]): boolean => questions.every(isPair);
