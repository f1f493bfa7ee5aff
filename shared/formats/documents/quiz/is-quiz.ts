import { share } from '../../../core/lists.ts';
import { hasChoices, isPair, type Question } from './habits.ts';
import { isAsking, isMarked } from './item.ts';

const QUOTED_CELLS = /\S\t+\S|"[,;]\S|\S[,;]"/;
const CELLS = /\t|"[,;]|[,;]"|[?？] ?[,;|]|\S[;|]\S| \| |\p{L},\p{L}/u;

/** Rows of a table and flashcards may have questions, numbers and even lettered choices in them. */
function isRow(question: Question): boolean {
  const { body, choices, fields, found } = question;
  const texts = [...body, ...choices].filter(({ isCode }) => !isCode).map(({ text }) => text);
  const mayBeCard = !isMarked(question) && /\? .*[,;] /.test(texts[0] ?? '');
  if (found.way !== 'named') return mayBeCard || texts.some((text) => CELLS.test(text));
  return !found.choices && [texts[0] ?? '', fields.answer ?? ''].some((text) => QUOTED_CELLS.test(text));
}

/** Whether the document is a quiz, and not a table, a list of terms or an essay with a question in it. */
export function isQuiz(questions: Question[], lineCount: number, isMarkedUp: boolean): boolean {
  const answered = questions.filter(({ found }) => found.way);
  if (share(answered.length > 0 ? answered : questions, isRow) >= 0.5) return false;
  if (answered.length === 0) {
    // With no answers it is still a quiz, and is refused for what it lacks.
    const plain = questions.filter(
      (one) => hasChoices(one) || (isMarked(one) && isAsking(one) && !/^\d+\t/.test(one.first.whole)),
    );
    return plain.length > 1 && plain.length * 2 > questions.length;
  }
  const named = answered.filter(({ found }) => found.way === 'named');
  if (named.length > 1 || named.some(hasChoices) || answered.filter(hasChoices).length > 1) return true;
  const isMostOfIt = answered.length * 2 >= questions.length && answered.length * 12 > lineCount;
  // In plain text, a list of pairs is left to the reader of flashcards, which knows many more separators.
  return isMostOfIt && (isMarkedUp || share(answered, (one) => isPair(one) && !isMarked(one)) < 0.5);
}
