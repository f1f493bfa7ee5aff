// Tells the lines that head a part of a quiz from the questions, choices and answers that may look like them.
import { tidy } from '../../common/clean.ts';
import { LOOKS } from '../sources/blocks.ts';
import type { Line } from './lines.ts';
import { isNumbered } from './neighbours.ts';
import { tailOf } from './tails.ts';
import { asks, namesKey, PART } from './vocabulary.ts';

const isBold = ({ looks }: Line): boolean => Boolean(looks & LOOKS.bold);

/** Whether a line can only belong to a question just above it. */
function needsQuestion({ role, text, isCode }: Line): boolean {
  return (
    isCode || ['letter', 'answer', 'choices'].includes(role) || (role === 'bullet' && !asks(text) && !tailOf(text))
  );
}

/** "Answers:" heads a key, where "Answer:" with nothing after it has its answer on the next line. */
function headsKey(line: Line, below: Line): boolean {
  if (PART.test(below.whole) || (line.heading && below.heading)) return true;
  const startsList = isNumbered(below) ? (below.place ?? 1) === 1 : line.heading && below.role === 'bullet';
  return Boolean(startsList) && /s:?$|key|答案/i.test(line.whole);
}

function isSurelyTitle(line: Line, below: Line): boolean {
  const { role, text, heading } = line;
  if (role === 'answer') return !text && headsKey(line, below);
  if (role === 'plain') {
    if (namesKey(text) && (isNumbered(below) || heading || PART.test(below.whole))) return true;
    if (asks(text)) return Boolean(heading) && (isNumbered(below) || (line.line === 1 && !needsQuestion(below)));
    return (Boolean(heading) || (PART.test(text) && text.length < 80)) && !needsQuestion(below);
  }
  // "Week 2" above numbered questions is no question itself.
  if (role === 'number' && heading && line.isDoubtful && isNumbered(below) && !asks(text)) return true;
  // "2. Science", above the questions of its round.
  const isProminent = role === 'number' && text !== '' && !asks(text) && (heading !== undefined || isBold(line));
  return isProminent && below.role !== 'plain' && below.role !== 'letter' && asks(below.text);
}

/** A few words that stand apart, or are bold, above a question. */
function looksLikeTitle(line: Line, above: Line | undefined, below: Line): boolean {
  const { role, text, gap } = line;
  const isSentence = /[.,;。!]$/.test(text) || asks(text) || text.split(' ', 9).length > 8;
  if (role !== 'plain' || isSentence || text.length > 70) return false;
  const isFirst = !above || above.role === 'title';
  // What follows a listing is the rest of its question, and a bold line among plain ones is the right choice.
  const standsOut = isFirst || (gap ? !above.isCode : isBold(line) && above.role !== 'plain');
  // A line that touches a question with no number may be its first line.
  const isAboveUnnumbered = asks(below.text) && (below.gap !== undefined || isBold(line));
  return standsOut && (isNumbered(below) || below.heading !== undefined || isAboveUnnumbered);
}

/** Gives each heading the role of a title. */
export function markTitles(all: Line[]): void {
  const lines = all.filter(({ role }) => role !== 'aside' && role !== 'furniture');
  /** Titles, unless most questions have such a line below them. Then they are their answers or their last choices. */
  const doubtful: Line[] = [];
  let questions = 0;
  for (const [at, line] of lines.entries()) {
    const [above, below] = [lines[at - 1], lines[at + 1]];
    if (line.role === 'question' || asks(line.text) || (line.role === 'number' && line.text.length > 20)) questions++;
    if (!below || !line.whole || line.isCode) continue;
    if (isSurelyTitle(line, below)) line.role = 'title';
    else if (looksLikeTitle(line, above, below)) {
      const mayBelongAbove = questions > 0 && (isNumbered(above) || above?.role === 'plain' || !above?.text);
      if (mayBelongAbove) doubtful.push(line);
      else line.role = 'title';
    }
  }
  if ((doubtful.length + 1) * 2 <= questions) for (const line of doubtful) line.role = 'title';
}

const NO_TOPIC =
  /^(?:the |quiz )?(?:questions?|quiz|instructions|multiple.choice\b.*|true(?: or |\/)false|[$£€₹][\d,]+ .*)$/i;

/** A title's words, without the pictures and signs around them. Some, such as "Questions", name nothing. */
export function titleText(title: Line | undefined): string {
  const text = title && title.text.length <= 200 ? tidy(title.isDoubtful ? title.whole : title.text) : '';
  const name = text.replace(/^(?:[\p{Extended_Pictographic} #=*_-]|\ufe0f|\u200d)+|[ :：=*_-]+$/gu, '');
  return NO_TOPIC.test(name) ? '' : name;
}

/** The first title names the pack, unless it is only the first of the categories. `nearest` is the first question's. */
export function packTitleOf(lines: Line[], nearest: Line | undefined): Line | undefined {
  const [first, ...others] = lines.filter(
    ({ role, whole }) => (role === 'title' || role === 'category') && !namesKey(whole),
  );
  if (first?.role !== 'title' || !nearest) return undefined;
  const rankOf = ({ heading }: Line): number => heading ?? 7;
  const hasPeers = others.length > 0 ? others.some((other) => rankOf(other) <= rankOf(first)) : first.heading;
  const isCategory = nearest === first && hasPeers;
  return isCategory && !/quiz|qcm|test\b|exam\b|trivia/i.test(first.text) ? undefined : first;
}
