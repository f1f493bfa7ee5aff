import type { Warning } from '../common/contract.ts';
import { tidy } from '../common/clean.ts';
import type { Reading } from '../common/reading.ts';
import { ANSWER_READERS, type Answer, doubtPartCredit } from './answers.ts';
import { contentOf, type Marked } from './markup.ts';

/** A question as GIFT and Moodle XML both describe it. */
export interface Entry {
  line: number;
  /** Moodle's name for its kind. For a `category`, the text is its path. */
  kind: string;
  text: Marked;
  note?: Marked | undefined;
  answers?: Answer[];
  /** Why it cannot be read, to follow its text in a sentence. */
  fault?: string | undefined;
  /** What was guessed in reading it. */
  doubt?: string | undefined;
}

const KIND_NAMES: [kind: RegExp, name: string][] = [
  [/^essay/, 'an essay question'],
  [/^description$/, 'a description without answers'],
  [/match(ing)?$/, 'a matching question'],
  [/^(cloze|multianswer)$/, 'a cloze question (embedded answers)'],
  [/^calculated/, 'a calculated question'],
  [/^dd/, 'a drag and drop question'],
  [/^gapselect$/, 'a select missing words question'],
  [/^ordering$/, 'an ordering question'],
];

function unaskable(kind: string): string {
  const name = KIND_NAMES.find(([pattern]) => pattern.test(kind))?.[1];
  return `is ${name ?? `a question of the kind "${kind.slice(0, 40)}"`}, which no game can ask`;
}

/** The last step of a path, unless it is one that Moodle made up. A slash in a name is doubled. */
function categoryOf(path: string): string | undefined {
  const last = tidy(path.replaceAll('//', '\0').split('/').findLast(tidy)?.replaceAll('\0', '/') ?? '');
  return /^(\$\w+\$|top|default)?$|^(default for|por defecto en|défaut pour|standard für) /i.test(last)
    ? undefined
    : last;
}

export function skipped(line: number, text: string, fault: string): Warning {
  return { line, message: `Skipped: ${text ? `"${text.slice(0, 60)}"` : 'it'} ${fault}.` };
}

export function readBank(format: string, entries: Entry[]): Reading {
  const reading: Reading = { format, drafts: [], warnings: [], verbatim: true };
  let category: string | undefined;
  for (const { line, kind, text: marked, note, answers = [], fault, doubt } of entries) {
    if (kind === 'category') {
      category = categoryOf(marked.source);
      continue;
    }
    const { text, media } = contentOf(marked);
    const doubts = doubt ? [doubt] : [];
    const answered = fault ?? ANSWER_READERS.get(kind)?.(answers, (more) => doubts.push(more)) ?? unaskable(kind);
    if (typeof answered === 'string') {
      reading.warnings.push(skipped(line, text, answered));
      continue;
    }
    doubtPartCredit(answers, (more) => doubts.push(more));
    const shown = media.find(Boolean);
    if (media.length > Number(Boolean(shown))) doubts.push('a picture or clip was left out. Add it in the editor');
    for (const message of doubts) reading.warnings.push({ line, message: `Kept, but ${message}.` });
    reading.drafts.push({ line, text, ...answered, category, note: note && contentOf(note).text, media: shown });
  }
  return reading;
}
