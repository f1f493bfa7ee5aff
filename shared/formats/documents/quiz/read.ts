import { share } from '../../../core/lists.ts';
import words from '../../../messages/en/server/formats/documents.ts';
import fileWords from '../../../messages/en/server/formats/files.ts';
import type { Message } from '../../../messages/message.ts';
import { tidy } from '../../common/clean.ts';
import { itemsIn } from '../../common/kinds.ts';
import { type Draft, type Reading, skipped, type Warning } from '../../common/reading.ts';
import { excerpt } from '../../common/rows.ts';
import { shorterSideAnswers } from '../../flashcards/sides.ts';
import { settleBoard } from '../../tables/board.ts';
import { difficultyIn, valueIn } from '../../tables/cells.ts';
import type { Document } from '../sources/blocks.ts';
import { answerOf, type Found } from './answers.ts';
import { type Item, isAsking, isMarked, itemsOf } from './items.ts';
import { withKeys } from './key.ts';
import { type Line, linesOf } from './lines.ts';
import { pictureOf } from './pictures.ts';
import { markTitles } from './titles.ts';
import { namesKey } from './vocabulary.ts';

interface Question {
  item: Item;
  found: Found;
}

/** The share of questions that must do a thing for it to be the author's habit. */
const HABIT = 0.6;
const QUOTED_CELLS = /\S\t+\S|"[,;]\S|\S[,;]"/;
const CELLS = /\t|"[,;]|[,;]"|[?？] ?[,;|]|\S[;|]\S| \| |\p{L},\p{L}/u;
const NO_TOPIC =
  /^(?:(?:the |quiz |multiple.choice )*(?:questions?|quiz|instructions|multiple.choice|true(?: or |\/)false))$/i;

const hasChoices = ({ item, found }: Question): boolean => Boolean(found.choices) || item.choices.length > 1;

/** Without the greetings and instructions. Where the questions are numbered, one that only asks is such a line. */
function questionsAmong(all: Question[]): Question[] {
  const isSure = ({ item, found }: Question): boolean =>
    isMarked(item) || found.way === 'named' || (item.choices.length > 1 && item.choices[0]?.role === 'letter');
  const possible = all.filter((one) => isSure(one) || one.found.way || isAsking(one.item));
  return share(possible, ({ item }) => isMarked(item)) >= HABIT
    ? possible.filter((one) => isSure(one) || (one.found.way && !isAsking(one.item)))
    : possible;
}

/** Takes back the answers that were only shown or placed, unless that is how most such questions have theirs. */
function trustHabits(questions: Question[]): void {
  const unnamed = questions.filter(({ found }) => found.way !== 'named');
  for (const kind of [unnamed.filter(hasChoices), unnamed.filter((question) => !hasChoices(question))]) {
    const told = kind.filter(({ found }) => found.way);
    const isChance =
      told.length === 1 &&
      told.some(({ item, found }) =>
        found.way === 'placed' ? questions.length > 1 || !isMarked(item) : !isMarked(item) && !isAsking(item),
      );
    if (told.length >= kind.length * HABIT && !isChance) continue;
    for (const question of told) {
      const { text, choices } = question.found;
      question.found = { text, choices, fault: choices && words.unmarked };
    }
  }
  // Where the key is in letters, a letter is no answer to a question whose choices were not found.
  const named = questions.filter(({ found }) => found.way === 'named');
  const lettered = named.filter(({ item }) => /^\(?[a-e][.)]?$/i.test(item.fields.answer ?? ''));
  if (lettered.length < 2 || lettered.length < named.length * HABIT) return;
  for (const question of lettered.filter((one) => !hasChoices(one))) {
    question.found = { text: question.found.text, fault: words.noChoices };
  }
}

/** Rows of a table and flashcards may have questions, numbers and even lettered choices in them. */
function isRow({ item, found }: Question): boolean {
  const texts = [...item.body, ...item.choices].filter(({ isCode }) => !isCode).map(({ text }) => text);
  if (found.way !== 'named') return texts.some((text) => CELLS.test(text));
  return !found.choices && [...texts, item.fields.answer ?? ''].some((text) => QUOTED_CELLS.test(text));
}

function isQuiz(questions: Question[], lines: Line[], isMarkedUp: boolean): boolean {
  const answered = questions.filter(({ found }) => found.way);
  if (share(answered.length > 0 ? answered : questions, isRow) >= 0.5) return false;
  if (answered.some(({ found }) => found.way === 'named' && found.choices)) return true;
  // With no answers it is still a quiz, and is refused for what it lacks.
  if (answered.length === 0)
    return (
      questions.filter((one) => hasChoices(one) || (isMarked(one.item) && isAsking(one.item))).length * 2 >
      Math.max(2, questions.length)
    );
  const isLaidOut = ({ item, found }: Question): boolean => isMarked(item) || isAsking(item) || found.way !== 'placed';
  const isMostOfIt = answered.length * 2 >= questions.length && answered.length * 12 > lines.length;
  const isNamed = answered.filter(({ found }) => found.way === 'named').length > 1;
  return (isMostOfIt || isNamed) && (isMarkedUp || share(answered, isLaidOut) > 0.5);
}

function nameOf(title: Line | undefined): string {
  const name = tidy(title?.text ?? '').replace(
    /^(?:[\p{Extended_Pictographic} #=*_-]|\ufe0f|\u200d)+|[\s:：=*_-]+$/gu,
    '',
  );
  return name.length > 200 ? '' : name;
}

/** The first heading names the pack, and is no category, if it says that it is a quiz or outranks the others. */
function titleOf(lines: Line[], items: Item[]): Line | undefined {
  const [first, ...others] = lines.filter(({ role, whole }) => role === 'title' && !namesKey(whole));
  if (!first || (items[0]?.title === undefined && items.length > 0)) return undefined;
  const outranks = others.every(({ heading = 7 }) => heading > (first.heading ?? 7));
  const isOwnPart = items[0]?.title === first && (others.length > 0 ? !outranks : (first.heading ?? 0) > 0);
  return isOwnPart && !/quiz|test\b|exam\b|trivia/i.test(first.text) ? undefined : first;
}

function draftOf({ item, found }: Question, title: Line | undefined, hasNotes: boolean): Draft {
  const { fault: _fault, doubt: _doubt, way: _way, note, accept = [], ...answers } = found;
  const { fields, first, after } = item;
  const heading = item.title === title ? '' : nameOf(item.title);
  // A chatbot's last words follow the last question, but are not about it.
  const loose = after.filter((_line, at) => hasNotes || !after.slice(0, at + 1).some(({ gap }) => gap));
  return {
    ...answers,
    line: first.line,
    category: fields.category ?? (NO_TOPIC.test(heading) ? undefined : heading),
    accept: [...accept, ...itemsIn(fields.accept ?? '', () => true)],
    decoys: itemsIn(fields.decoys ?? '', () => true),
    note: [note, fields.note, ...loose.map(({ text }) => text)].filter(Boolean).join('\n'),
    difficulty: difficultyIn(fields.difficulty?.replace(/ ?\/ ?5$/, '') ?? ''),
    value: valueIn(fields.value ?? ''),
  };
}

/** The questions of a document, or undefined if it is no quiz. */
export function readQuiz(document: Document): Reading | undefined {
  const { blocks, isMarkedUp } = document;
  const lines = linesOf(blocks);
  markTitles(lines);
  const items = withKeys(itemsOf(lines));
  const countsFromZero = items.some(
    ({ fields, choices }) =>
      fields.answer === '0' && choices.length > 1 && !choices.some(({ text }) => /^0\b/.test(text)),
  );
  const questions = questionsAmong(items.map((item) => ({ item, found: answerOf(item, countsFromZero ? 0 : 1) })));
  trustHabits(questions);
  if (questions.length === 0 || !isQuiz(questions, lines, isMarkedUp)) return undefined;

  const answered = questions.filter(({ found }) => found.way && !found.fault);
  const title = titleOf(
    lines,
    questions.filter(({ item, found }) => found.way || isMarked(item)).map(({ item }) => item),
  );
  const hasNotes = answered.slice(0, -1).some(({ item }) => item.after.length > 0);
  const areValues = answered.every(({ item }) => item.first.place && item.first.place % 100 === 0);
  // A teacher's copy may follow the pupils' one.
  const repeated = new Set(answered.map(({ found }) => found.text));
  const warnings: Warning[] = [];
  let drafts: Draft[] = [];
  for (const question of questions) {
    const { item, found } = question;
    const { line } = item.first;
    if (found.way && !found.fault) {
      const draft = {
        ...draftOf(question, title, hasNotes && (question !== answered.at(-1) || !item.fields.note)),
        ...(areValues && { value: item.first.place }),
      };
      const warn = (message: Message): void => void warnings.push({ line, message });
      const images = [...item.body.flatMap((one) => one.images), ...item.images];
      drafts.push({ ...draft, ...pictureOf(found.text, images, document, warn) });
      if (found.doubt) warn(found.doubt);
    } else if (!repeated.has(found.text)) {
      warnings.push(
        found.fault
          ? skipped(line, found.text, found.fault)
          : { line, message: fileWords.noAnswer({ text: excerpt(found.text) }) },
      );
    }
  }
  if (answered.length > 0 && answered.every(({ item, found }) => found.way === 'placed' && !isAsking(item)))
    drafts = shorterSideAnswers(drafts, warnings);
  const guesses: Message[] = [];
  settleBoard(drafts, guesses);
  const isTyped = !answered.some(hasChoices);
  return {
    format: 'document',
    title: nameOf(title),
    drafts,
    warnings: [...guesses.map((message) => ({ message })), ...warnings],
    verbatim: isMarkedUp || !isTyped,
    twoSided: isTyped,
  };
}
