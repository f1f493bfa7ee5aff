// Tells the lines that head a part of a quiz from the questions, choices and answers that may look like them.
import { LOOKS } from '../sources/blocks.ts';
import type { Line } from './lines.ts';
import { tailOf } from './tails.ts';
import { asks, namesKey, PART } from './vocabulary.ts';

const isNumbered = (line: Line | undefined): boolean => line?.role === 'number' || line?.role === 'question';
const isBold = ({ looks }: Line): boolean => Boolean(looks & LOOKS.bold);

/** Whether a line can only belong to a question just above it. */
function needsQuestion({ role, text }: Line): boolean {
  return (
    role === 'letter' || role === 'answer' || role === 'choices' || (role === 'bullet' && !asks(text) && !tailOf(text))
  );
}

function isSurelyTitle(line: Line, below: Line | undefined): boolean {
  if (line.isCode || !line.whole || !below) return false;
  const isLabelAlone = line.role === 'answer' && !line.text;
  if (isLabelAlone)
    return isNumbered(below)
      ? (below.place ?? 1) === 1 && /s:?$|key|答案/i.test(line.whole)
      : PART.test(below.whole) ||
          Boolean(line.heading && (below.heading || (below.role === 'bullet' && /s$/.test(line.whole))));
  if (line.role === 'plain' && namesKey(line.text) && (isNumbered(below) || line.heading || PART.test(below.whole)))
    return true;
  if (line.role === 'plain' && line.heading)
    return asks(line.text)
      ? isNumbered(below) || (line.heading === 1 && line.line === 1 && !needsQuestion(below))
      : !needsQuestion(below);
  if (asks(line.text)) return false;
  if (line.role === 'plain') return PART.test(line.text) && line.text.length < 80 && !needsQuestion(below);
  // "2. Science" above the questions of its round.
  const isProminent = line.heading || isBold(line) || line.level < below.level;
  const isNumberedTitle = line.role === 'number' || line.style.endsWith('roman');
  return Boolean(
    isNumberedTitle &&
      isProminent &&
      line.text &&
      below.role !== 'plain' &&
      below.role !== 'letter' &&
      asks(below.text) &&
      (line.heading || isBold(line)),
  );
}

/** A few words that stand apart, or are bold, above a question. */
function looksLikeTitle(line: Line, above: Line | undefined, below: Line | undefined): boolean {
  if (line.role !== 'plain' || line.isCode || !below || !/^.{1,70}$(?<![.,;。!])/.test(line.text) || asks(line.text))
    return false;
  const standsOut =
    !above || (line.gap && !above.isCode) || above.role === 'title' || (isBold(line) && above.role !== 'plain');
  const isAboveQuestion =
    isNumbered(below) ||
    below.heading ||
    below.role === 'aside' ||
    (asks(below.text) && (below.gap || isBold(line) || (!above && !/^\p{Ll}/u.test(below.text))));
  return Boolean(standsOut && isAboveQuestion);
}

/** Gives each heading the role of a title. */
export function markTitles(lines: Line[]): void {
  const underQuestions: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const [above, below] = [lines[at - 1], lines[at + (lines[at + 1]?.role === 'aside' ? 2 : 1)]];
    if (isSurelyTitle(line, below)) line.role = 'title';
    else if (!looksLikeTitle(line, above, below)) continue;
    else if (above && (isNumbered(above) || above.role === 'plain' || !above.text)) underQuestions.push(line);
    else line.role = 'title';
  }
  // Where most questions have such a line below them, it is their answer or their last choice.
  const questions = lines.filter(
    (line) => line.role === 'question' || asks(line.text) || (line.role === 'number' && line.text.length > 20),
  );
  if ((underQuestions.length + 1) * 2 > questions.length && underQuestions[0] !== undefined && questions.length > 0) {
    const first = lines.indexOf(questions[0] as Line);
    for (const line of underQuestions.slice(0, 3)) if (lines.indexOf(line) < first) line.role = 'title';
  } else for (const line of underQuestions) line.role = 'title';
}
