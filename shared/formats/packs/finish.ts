import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import { PACK_FORMAT, type Question, questionSchema } from '../../questions/schema.ts';
import type { Imported, ImportOptions, Warning } from '../common/contract.ts';
import { plainText, tidy } from '../common/clean.ts';
import type { Draft, Reading } from '../common/reading.ts';

const MOST_WARNINGS = 200;
const NAMES: Record<string, string> = { text: 'question', accept: 'other right answers', decoys: 'wrong answers' };
/** Without one of these it would be another question. */
const ESSENTIAL = ['text', 'answer', 'choices'];

function cleaned({ line: _line, ...draft }: Draft, clean: (text: string) => string): Record<string, unknown> {
  const one = (text: string | undefined): string | undefined => (text === undefined ? text : clean(text) || undefined);
  const many = (texts: string[] | undefined): string[] | undefined => {
    const kept = [...new Set(texts?.flatMap((text) => one(text) ?? []))];
    return kept.length > 0 ? kept : undefined;
  };
  const [text, answer, category, note] = [draft.text, draft.answer, draft.category, draft.note].map(one);
  const [accept, decoys, choices] = [draft.accept, draft.decoys, draft.choices].map(many);
  const fields = { ...draft, text, answer, category, note, accept, decoys, choices: choices?.[1] && choices };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** The question, if it can be asked. A fault in an optional field costs only that field. */
function check(fields: Record<string, unknown>, warn: (message: string) => void): Question | undefined {
  if (!fields.text || !fields.answer) {
    const question = String(fields.text).slice(0, 60);
    return void warn(fields.text ? `Skipped: "${question}" has no answer.` : 'Skipped: it has no question.');
  }
  for (;;) {
    const { data, error } = questionSchema.safeParse(fields);
    const issue = error?.issues[0];
    if (!issue) return data;
    const field = String(issue.path[0]);
    const fault = `its ${NAMES[field] ?? field} cannot be used (${issue.message.replace(/^\w/, (first) => first.toLowerCase())})`;
    if (ESSENTIAL.includes(field) || !(field in fields)) return void warn(`Skipped: ${fault}.`);
    warn(`Kept, but ${fault}.`);
    delete fields[field];
  }
}

function swapped(draft: Draft): Draft {
  return draft.choices
    ? draft
    : { ...draft, text: draft.answer, answer: draft.text, accept: undefined, decoys: undefined };
}

function titleOf({ title, verbatim }: Reading, name = ''): string {
  if (verbatim && title?.trim()) return title.trim().slice(0, 200).trim();
  const fromName = name
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w{1,5}$/, '')
    .replaceAll('_', ' ');
  return (tidy(title ?? '') || tidy(fromName) || 'My questions').slice(0, 200).trim();
}

function capped(warnings: Warning[]): Warning[] {
  const inOrder = warnings.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0));
  const more = inOrder.length - MOST_WARNINGS;
  return more > 0 ? [...inOrder.slice(0, MOST_WARNINGS), { message: `There are ${more} more warnings.` }] : inOrder;
}

function refuseEmpty({ format }: Reading, warnings: Warning[]): never {
  const cause = warnings.find(({ line }) => line) ?? warnings[0];
  const why = cause ? `${cause.line ? `Line ${cause.line}: ` : ''}${cause.message}` : 'It has no questions filled in.';
  return refuse('invalid_file', `No usable question was found in this ${format}. ${why}`);
}

/** Makes a pack of what a reader found. A bad row costs that row, with its line and cause. */
export function finish(reading: Reading, { name, swap }: ImportOptions): Imported {
  const { format, language, drafts, table, verbatim, twoSided = false } = reading;
  const warnings = [...reading.warnings];
  const questions: Question[] = [];
  for (const draft of drafts) {
    const fields = cleaned(swap ? swapped(draft) : draft, verbatim ? (text) => text.trim() : plainText);
    const question = check(fields, (message) => warnings.push({ line: draft.line, message }));
    if (question && questions.push(question) > LIMITS.packQuestions) {
      refuse(
        'too_large',
        `A pack holds at most ${LIMITS.packQuestions.toLocaleString('en')} questions. Split the file.`,
      );
    }
  }
  if (questions.length === 0) refuseEmpty(reading, warnings);
  const pack = {
    format: PACK_FORMAT,
    title: titleOf(reading, name),
    language: language?.slice(0, 35),
    questions,
  } as const;
  return { pack, warnings: capped(warnings), format, table, twoSided };
}
