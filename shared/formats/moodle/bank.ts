import words from '../../messages/en/server/formats/moodle.ts';
import type { Message } from '../../messages/message.ts';
import { tidy } from '../common/clean.ts';
import { type Fault, type FormatName, type Reading, skipped } from '../common/reading.ts';
import { excerpt } from '../common/rows.ts';
import { ANSWER_READERS, type Answer, doubtPartCredit, type Settings } from './answers.ts';
import { contentOf, type Marked } from './markup.ts';

/** A question as GIFT, Moodle XML and QTI all describe it. */
export interface Entry extends Settings {
  line?: number | undefined;
  /** Moodle's name for its kind. For a `category`, the text is its path. */
  kind: string;
  text: Marked;
  /** Its own, in place of the last entry that is a category. */
  category?: string | undefined;
  note?: Marked | undefined;
  answers?: Answer[];
  fault?: Fault | undefined;
  /** What was guessed in reading it. */
  doubt?: Message | undefined;
}

/** More than a question may have. Answers are compared with each other, which would be slow for thousands. */
const MOST_ANSWERS = 100;

/** The kinds of question that no game can ask, with the catalogue's name for each. */
const UNASKABLE = Object.entries({
  essay: /^essay/,
  description: /^description$/,
  matching: /match(ing)?$/,
  cloze: /^(cloze|multianswer)$/,
  calculated: /^calculated/,
  dragAndDrop: /^dd/,
  missingWords: /^gapselect$/,
});

function unaskable(name: string): Fault {
  const [kind = 'unknown'] = UNASKABLE.find(([, pattern]) => pattern.test(name)) ?? [];
  return (question) => words.unaskable({ ...question, kind, name: name.slice(0, 40) });
}

/** The last step of a path, unless it is one that Moodle made up. A slash in a name is doubled. */
function categoryOf(path: string): string | undefined {
  const last = tidy(path.replaceAll('//', '\0').split('/').findLast(tidy)?.replaceAll('\0', '/') ?? '');
  return /^(\$\w+\$|top|default)?$|^(default for|por defecto en|défaut pour|standard für) /i.test(last)
    ? undefined
    : last;
}

export function readBank(format: FormatName, entries: Entry[]): Reading {
  const reading: Reading = { format, drafts: [], warnings: [], verbatim: true };
  let category: string | undefined;
  for (const { line, kind, text: marked, note, answers = [], fault, doubt, category: own, ...settings } of entries) {
    if (kind === 'category') {
      category = categoryOf(marked.source);
      continue;
    }
    const { text, media } = contentOf(marked);
    const doubts = doubt ? [doubt] : [];
    const crowded = answers.length > MOST_ANSWERS ? words.tooManyAnswers : undefined;
    const answered = fault ?? crowded ?? ANSWER_READERS.get(kind)?.(answers, doubts, settings) ?? unaskable(kind);
    if (typeof answered === 'function') {
      reading.warnings.push(skipped(line, text, answered));
      continue;
    }
    const { doubt: guess, ...found } = answered;
    if (guess) doubts.push(guess);
    if (!found.kind) doubtPartCredit(answers, doubts);
    const shown = media.find(Boolean);
    if (media.length > Number(Boolean(shown))) doubts.push(words.mediaLeftOut());
    // A question from a zip has no line that a person could look up, so its warning quotes it.
    const more = line === undefined ? words.inQuestion({ text: excerpt(text) }) : undefined;
    for (const message of doubts) reading.warnings.push({ line, message, more });
    reading.drafts.push({
      line,
      text,
      ...found,
      category: own ?? category,
      note: note && contentOf(note).text,
      media: shown,
    });
  }
  return reading;
}
