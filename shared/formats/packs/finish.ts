import { faultOf, WITHOUT_ZOD_WORDS } from '../../core/faults.ts';
import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/files.ts';
import formatNames from '../../messages/en/server/formats/names.ts';
import nothingUsable from '../../messages/en/server/formats/nothing-usable.ts';
import { type Message, say } from '../../messages/message.ts';
import { PACK_FORMAT, type Pack, type Question, writtenQuestionSchema } from '../../questions/schema.ts';
import { plainText, tidy } from '../common/clean.ts';
import type { Imported, ImportOptions, ImportWarning } from '../common/contract.ts';
import type { Draft, Reading, Warning } from '../common/reading.ts';

const MOST_WARNINGS = 200;
/** A question cannot be asked without these, so a fault in one skips the whole question. */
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

/** The question, if it can be asked. An optional field that is at fault is dropped with a warning. */
function check(fields: Record<string, unknown>, warn: (message: Message) => void): Question | undefined {
  if (!fields.text || !fields.answer) {
    return void warn(fields.text ? words.noAnswer({ text: String(fields.text).slice(0, 60) }) : words.noQuestion());
  }
  for (;;) {
    const { data, error } = writtenQuestionSchema.safeParse(fields, WITHOUT_ZOD_WORDS);
    const issue = error?.issues[0];
    if (!issue) return data;
    const field = String(issue.path[0]);
    const fault = faultOf(issue);
    if (ESSENTIAL.includes(field) || !(field in fields)) return void warn(words.badEssential({ field, fault }));
    warn(words.badExtra({ field, fault }));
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
  return (tidy(title ?? '') || tidy(fromName) || say(words.untitledPack())).slice(0, 200).trim();
}

function inWords({ line, sheet, message, more }: Warning): ImportWarning {
  // A warning is one line, though the text that it quotes may have several.
  const warning = (more ? `${say(message)} ${say(more)}` : say(message)).replace(/\n\s*/g, ' ');
  return { line, message: sheet === undefined ? warning : say(words.inSheet({ sheet, warning })) };
}

function capped(warnings: Warning[]): Warning[] {
  const inOrder = warnings.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0));
  const count = inOrder.length - MOST_WARNINGS;
  return count > 0 ? [...inOrder.slice(0, MOST_WARNINGS), { message: words.moreWarnings({ count }) }] : inOrder;
}

function refuseEmpty({ format }: Reading, warnings: Warning[]): never {
  const cause = warnings.find(({ line }) => line) ?? warnings[0] ?? { message: words.notFilledIn() };
  const { line, message } = inWords(cause);
  const why = line ? say(words.atLine({ line, warning: message })) : message;
  return refuse('invalid_file', nothingUsable[format]({ why }));
}

/** Makes a pack of what a reader found. A bad row is skipped with a warning, and the rest is kept. */
export function finish(reading: Reading, { name, swap }: ImportOptions): Imported {
  const { format, language, drafts, table, verbatim, twoSided = false } = reading;
  const warnings = [...reading.warnings];
  const questions: Question[] = [];
  for (const draft of drafts) {
    const fields = cleaned(swap ? swapped(draft) : draft, verbatim ? (text) => text.trim() : plainText);
    // A heading that was wrapped to fit its cell names the same category as one that was not.
    if (!verbatim && fields.category) fields.category = tidy(String(fields.category));
    const question = check(fields, (message) => warnings.push({ line: draft.line, message }));
    if (question && questions.push(question) > LIMITS.packQuestions) {
      refuse('too_large', words.tooManyQuestions({ most: LIMITS.packQuestions }));
    }
  }
  if (questions.length === 0) refuseEmpty(reading, warnings);
  const pack: Pack = {
    format: PACK_FORMAT,
    title: titleOf(reading, name),
    language: language?.slice(0, 35),
    questions,
  };
  return { pack, warnings: capped(warnings).map(inWords), format: say(formatNames[format]()), table, twoSided };
}
