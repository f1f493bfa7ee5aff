// Some markers mean one thing or another by the lines around them.
import { type Line, unmark } from './lines.ts';
import { asks } from './vocabulary.ts';

export const isNumbered = (line: Line | undefined): boolean => line?.role === 'number' || line?.role === 'question';

/** A doubtful letter must be beside the next one or the last. A doubtful number must count on, or have a 1 and a 2 like it. */
function settleDoubts(lines: Line[]): void {
  const doubtful = lines.filter(({ isDoubtful, list }) => isDoubtful && !list);
  const seen = new Set(doubtful.filter(({ place = 0 }) => place < 3).map(({ style, place }) => `${place} ${style}`));
  const plain = lines.filter(({ isDoubtful, role, style, place = 0, list }, at) => {
    if (!isDoubtful) return false;
    const above = lines[at - 1];
    const countsOn = above?.role === 'number' && !above.isDoubtful && above.place === place - 1;
    if (role === 'number') return !countsOn && (list || !seen.has(`1 ${style}`) || !seen.has(`2 ${style}`));
    return (
      list || ![-1, 1].some((step) => lines[at + step]?.style === style && lines[at + step]?.place === place + step)
    );
  });
  for (const line of plain) unmark(line);
}

/** What a folded box hides is the answer, whatever its lid says. The lid may be the question itself. */
function openBoxes(lines: Line[]): void {
  for (const [at, lid] of lines.entries()) {
    const [choice, hint, inside, next] = [-2, -1, 1, 2].map((step) => lid.isLid && lines[at + step]);
    if (!inside || inside.isLid || lid.role === 'note' || lid.role === 'aside') continue;
    const isQuestion = asks(lid.text) || isNumbered(lid);
    const startsChoices = isQuestion && inside.role !== 'plain' && next && next.role === inside.role;
    if (['plain', 'letter', 'bullet'].includes(inside.role) && !startsChoices) {
      Object.assign(inside, { role: 'answer', place: undefined, text: inside.whole });
    }
    if (isQuestion || inside.role !== 'answer') continue;
    lid.role = 'furniture';
    if (hint && hint.role === 'plain' && hint.gap && choice && choice.role === 'letter') hint.role = 'furniture';
  }
}

/** "Answer 1" beside "Answer 2" is a choice, or an entry in a key. */
function settleNumberedAnswers(lines: Line[]): void {
  const isNumberedAnswer = (line: Line | undefined): boolean => line?.role === 'answer' && line.place !== undefined;
  const listed = lines.filter(
    (line, at) => isNumberedAnswer(line) && [lines[at - 1], lines[at + 1]].some(isNumberedAnswer),
  );
  for (const line of listed) Object.assign(line, { role: 'number', style: 'answer' });
}

const endsChoices = (line: Line): boolean => isNumbered(line) || line.role === 'answer';

/** An A with no B after it is an answer, or else the initial of "A. Lincoln was born in". */
function settleFirstLetters(lines: Line[]): void {
  let nextLetter: Line | undefined;
  for (const [at, line] of [...lines.entries()].reverse()) {
    if (line.role === 'letter' && line.place === 1 && (nextLetter?.place ?? 1) === 1) {
      if (nextLetter && (lines[at + 1] === nextLetter || lines[at - 1]?.role !== 'question')) unmark(line);
      else Object.assign(line, { role: 'answer', place: undefined });
    }
    if (line.role === 'letter') nextLetter = line;
    else if (endsChoices(line)) nextLetter = undefined;
  }
}

/** A later letter with no A above it is an initial, as in "E. coli". */
function settleLaterLetters(lines: Line[]): void {
  let hasBegun = false;
  for (const line of lines) {
    if (line.role === 'letter' && line.place === 1) hasBegun = true;
    else if (line.role === 'letter' && !hasBegun) unmark(line);
    else if (isNumbered(line)) hasBegun = false;
  }
}

/** "Reason:" or "Source:" is a line of the question, if it is between that and its choices or its answer. */
function settleAsides(lines: Line[]): void {
  let asides: Line[] = [];
  let isPast = false;
  for (const line of lines) {
    const { role, gap } = line;
    if (role === 'answer' || (role === 'letter' && line.place === 1)) for (const aside of asides) unmark(aside);
    if (role === 'aside' || role === 'note') {
      // What follows the last question's choices is about that, unless it is an aside that starts the next.
      if (line.text && (!isPast || (role === 'aside' && gap))) asides.push(line);
    } else if (role !== 'plain' || gap) {
      asides = [];
      isPast = role !== 'plain' && !isNumbered(line) && role !== 'furniture';
    } else if (asks(line.text)) isPast = false;
  }
}

export function settleRoles(lines: Line[]): void {
  settleDoubts(lines);

  openBoxes(lines);
  settleNumberedAnswers(lines);
  settleFirstLetters(lines);
  settleLaterLetters(lines);
  settleAsides(lines);
}
