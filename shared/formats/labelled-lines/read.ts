import words from '../../messages/en/server/formats/moodle.ts';
import { type Draft, type Reading, skipped, type TextReader } from '../common/reading.ts';

const ANSWER_WORD = '(?:correct )?answer|ans|respuesta|r[ée]ponse|antwort|l[öo]sung';
const label = (names: string): RegExp => new RegExp(`^(?:\\*\\*)?(?:${names}) ?\\d{0,4} ?[:：](?:\\*\\*)?\\s*`, 'i');
const NUMBER = /^(?:Q ?\d{0,4}|\d{1,4})[.)]\s+/;
const LABELS = [
  ['text', label('question|pregunta|frage|clue|[qpf]')],
  ['answer', label(`${ANSWER_WORD}|[ar]`)],
  ['answer', /^(?:A\d{0,4}|Ans)\.\s+/],
  ['note', label('explanation|note|explicaci[oó]n|explication|erkl[äa]rung')],
  ['category', label('category|topic|categor[ií]a|tema|cat[ée]gorie|th[èe]me|kategorie|thema')],
] as const;
/** Where the answer starts, when it shares its question's line. */
const INLINE = new RegExp(`(?:(?<=\\t)|(?<=[?.] ))(?=(?:${ANSWER_WORD}|[ar]) ?: )`, 'i');
/** Rows of a table, or lettered choices. */
const OTHER_FORMAT = /\S\t+\S|"[,;]|[,;]"|^B\. |\bB[):] /;

interface Piece {
  line: number;
  field: (typeof LABELS)[number][0] | undefined;
  text: string;
  /** It is numbered, or comes after an empty line. */
  apart: boolean;
}

function piecesOf(file: string): Piece[] {
  const lines = file.split('\n');
  return lines.flatMap((whole, index) =>
    whole.split(INLINE).flatMap((part) => {
      const bare = part.trim().replace(NUMBER, '');
      const [field, pattern = ''] = LABELS.find(([, pattern]) => pattern.test(bare)) ?? [];
      const apart = NUMBER.test(part.trim()) || !lines[index - 1]?.trim();
      return bare ? { line: index + 1, field, text: bare.replace(pattern, ''), apart } : [];
    }),
  );
}

function draftsOf(pieces: Piece[]): Draft[] {
  const drafts: Draft[] = [];
  let category: string | undefined;
  let open: 'text' | 'answer' | 'note' | undefined;
  for (const [place, { line, field, text, apart }] of pieces.entries()) {
    const last = drafts.at(-1);
    if (field === 'category') [category, open] = [text, undefined];
    else if (last && field && field !== 'text' && last[field] === undefined) [last[field], open] = [text, field];
    else if (last && open && !field && !apart && (open === 'text' || pieces[place + 1]?.field !== 'answer'))
      last[open] += `\n${text}`;
    else {
      open = field ?? 'text';
      drafts.push({ line, category, [open]: text });
    }
  }
  return drafts;
}

/** Questions and answers on lines that start "Q:" and "A:", or plain questions that each have an "Answer:". */
export const readLabelledLines: TextReader = (file, { columns, separator, header }) => {
  if (columns || separator || header !== undefined) return undefined;
  const pieces = piecesOf(file);
  const drafts = draftsOf(pieces);
  const whole = drafts.filter(({ text, answer }) => text && answer);
  const foreign = pieces.filter(({ text }) => OTHER_FORMAT.test(text));
  if (whole.length * 2 <= drafts.length || whole.length * 8 < pieces.length || foreign.length * 2 >= whole.length)
    return undefined;
  const reading: Reading = { format: 'labelledLines', drafts: [], warnings: [], twoSided: true };
  for (const draft of drafts) {
    if (/\sB[):] |\n\(?B[.)] /.test(draft.answer ?? ''))
      reading.warnings.push(skipped(draft.line ?? 0, draft.text ?? '', words.unmarkedChoices));
    else reading.drafts.push(draft);
  }
  return reading;
};
