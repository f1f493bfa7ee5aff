// A document is read in steps: blocks → lines with roles → items → their keys → questions → drafts.
import { share } from '../../../core/lists.ts';
import words from '../../../messages/en/server/formats/documents.ts';
import fileWords from '../../../messages/en/server/formats/files.ts';
import type { Message } from '../../../messages/message.ts';
import { itemsIn } from '../../common/kinds.ts';
import { type Draft, type Reading, skipped, type Warning } from '../../common/reading.ts';
import { excerpt } from '../../common/rows.ts';
import { shorterSideAnswers } from '../../flashcards/sides.ts';
import { settleBoard } from '../../tables/board.ts';
import { difficultyIn, valueIn } from '../../tables/cells.ts';
import type { Document } from '../sources/blocks.ts';
import { itemsOf } from './gather.ts';
import { arePairs, hasChoices, type Question, questionsIn } from './habits.ts';
import { isQuiz } from './is-quiz.ts';
import { isMarked } from './item.ts';
import { withKeys } from './key.ts';
import { quizLines } from './lines.ts';
import { settleRoles } from './neighbours.ts';
import { pictureOf } from './pictures.ts';
import { markTitles, packTitleOf, titleText } from './titles.ts';

const SETS_PASSAGE = /^read (?:the|this) (?:following )?(?:passage|text|story|extract|poem)/i;

const isAnswered = ({ found }: Question): boolean => Boolean(found.way) && !found.fault;

/** A chatbot's last words follow the last question, so they are its note only if the other questions have such notes. */
function dropFarewell(questions: Question[]): void {
  const last = questions.at(-1);
  if (!last) return;
  const gaps = last.after.flatMap(({ gap }, at) => (gap ? at : []));
  const hasLooseNotes = !last.fields.note && questions.some((other) => other !== last && other.after.length > 0);
  last.after = last.after.slice(0, gaps[hasLooseNotes && gaps[0] === 0 ? 1 : 0]);
}

function draftOf({ first, fields, after, found }: Question, heading: string, isBoard: boolean): Draft {
  const { text, kind, answer, answers, choices, note, accept = [] } = found;
  // A lone letter or number below the choices was their key.
  const remarks = after.map((line) => line.text).filter(({ length }) => length > 1);
  const listed = (list: string | undefined): string[] => (list ? itemsIn(list, () => true) : []);
  return {
    text,
    kind,
    answer,
    answers,
    choices,
    line: first.line,
    category: fields.category ?? heading,
    accept: [...accept, ...listed(fields.accept)],
    decoys: listed(fields.decoys),
    note: [note, fields.note, ...remarks].filter(Boolean).join('\n'),
    difficulty: fields.difficulty ? difficultyIn(fields.difficulty.replace(/ ?\/ ?5$/, '')) : undefined,
    value: fields.value ? valueIn(fields.value) : isBoard ? first.place : undefined,
  };
}

function whySkipped({ first: { line }, found: { text, fault } }: Question): Warning {
  return fault ? skipped(line, text, fault) : { line, message: fileWords.noAnswer({ text: excerpt(text) }) };
}

/** The questions of a document, or undefined if it is no quiz. */
export function readQuiz(document: Document): Reading | undefined {
  const lines = quizLines(document.blocks);
  settleRoles(lines);
  markTitles(lines);
  const ofKeys = new Set<Message>();
  const items = withKeys(itemsOf(lines), ofKeys);
  const guesses = [...ofKeys];
  const questions = questionsIn(items, guesses);
  if (!isQuiz(questions, lines.length, document.isMarkedUp)) return undefined;

  const answered = questions.filter(isAnswered);
  // The pupils' copy, with no answers, may come before the teacher's.
  const texts = new Set(answered.map(({ found }) => found.text));
  const warnings = questions.filter((one) => !isAnswered(one) && !texts.has(one.found.text)).map(whySkipped);
  const title = packTitleOf(lines, questions.find((one) => isAnswered(one) || isMarked(one))?.title);
  const isBoard = share(answered, ({ first }) => first.place && first.place % 100 === 0) >= 0.8;
  dropFarewell(answered);
  const drafts = answered.map((question): Draft => {
    const { first, body, images, found } = question;
    const warn = (message: Message): void => void warnings.push({ line: first.line, message });
    if (found.doubt) warn(found.doubt);
    const picture = pictureOf(found.text, [...body.flatMap((line) => line.images), ...images], document, warn);
    return Object.assign(
      draftOf(question, question.title === title ? '' : titleText(question.title), isBoard),
      picture,
    );
  });
  settleBoard(drafts, guesses);
  if (lines.some(({ role, text }) => role === 'plain' && SETS_PASSAGE.test(text))) guesses.push(words.passage());
  warnings.push(...guesses.map((message) => ({ message })));
  const isTyped = !answered.some(hasChoices);
  return {
    format: 'document',
    title: titleText(title),
    drafts: arePairs(answered) ? shorterSideAnswers(drafts, warnings) : drafts,
    warnings,
    // A list of questions and answers in plain text is often copied from a page, with its entities and tags.
    verbatim: document.isMarkedUp || !isTyped,
    twoSided: isTyped,
  };
}
