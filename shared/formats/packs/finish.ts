import { faultOf, WITHOUT_ZOD_WORDS } from '../../core/faults.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import doubtWords from '../../messages/en/server/formats/doubts.ts';
import words from '../../messages/en/server/formats/files.ts';
import formatNames from '../../messages/en/server/formats/names.ts';
import nothingUsable from '../../messages/en/server/formats/nothing-usable.ts';
import { type Message, say } from '../../messages/message.ts';
import { PACK_FORMAT, type Pack, type Question, writtenQuestionSchema } from '../../questions/schema.ts';
import { plainText, tidy } from '../common/clean.ts';
import type { Imported, ImportOptions, ImportWarning, Picture, Unsure } from '../common/contract.ts';
import { kindNamed, trueOrFalseBy } from '../common/kinds.ts';
import type { Draft, Reading, Warning } from '../common/reading.ts';
import { withKind } from './kinds.ts';
import { toleranceReader } from './tolerances.ts';

const MOST_WARNINGS = 200;

function cleaned({ line: _line, picture: _picture, ...draft }: Draft, verbatim: boolean): Draft {
  const one = (text: string | undefined): string | undefined =>
    (text && (verbatim ? text.trim() : plainText(text))) || undefined;
  const all = (texts: string[] = []): string[] => texts.flatMap((text) => one(text) ?? []);
  const some = (texts: string[], least = 1): string[] | undefined => (texts.length < least ? undefined : texts);
  const once = (texts: string[] | undefined): string[] => [...new Set(all(texts))];
  const [text, answer, heading, note] = [draft.text, draft.answer, draft.category, draft.note].map(one);
  const [accept, decoys, answers] = [draft.accept, draft.decoys, draft.answers].map((texts) => some(once(texts)));
  // An order without one of its repeated items would be another question, so the schema is left to refuse it.
  const choices = some((kindNamed(String(draft.kind)) === 'order' ? all : once)(draft.choices), 2);
  // A heading that was wrapped to fit its cell names the same category as one that was not.
  const category = heading && !verbatim ? tidy(heading) : heading;
  return { ...draft, text, answer, category, note, accept, decoys, choices, answers };
}

/** Whether the question would be unaskable, or would ask for something else, without this field. */
function isEssential(field: string, { kind, answer, answers }: Draft): boolean {
  if (field === 'kind') return answer === undefined || answers !== undefined;
  return ['text', 'answer', 'choices'].includes(field) || (field === 'answers' && kind === 'several');
}

/** The question, or why it cannot be asked. An optional field that is at fault is dropped with a warning. */
function check(draft: Draft, warn: (message: Message) => void): Question | Message {
  if (!draft.text) return words.noQuestion();
  if (!draft.answer && !(draft.kind && draft.choices)) return words.noAnswer({ text: draft.text.slice(0, 60) });
  const fields = Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined));
  for (;;) {
    const result = writtenQuestionSchema.safeParse(fields, WITHOUT_ZOD_WORDS);
    if (result.success) return result.data;
    const issue = at(result.error.issues, 0);
    const found = String(issue.path[0]);
    // What cannot be guessed at can still be asked for as it is.
    const field = fields.kind === 'nearest' && (found === 'answer' || found === 'choices') ? 'kind' : found;
    const fault = faultOf(issue);
    if (isEssential(field, draft) || !(field in fields)) return words.badEssential({ field, fault });
    warn(words.badExtra({ field, fault }));
    delete fields[field];
  }
}

/**
 * Programs that import other people's files rely on finding a multiple-choice question's answer among its choices. So
 * one with several is given its first, which becomes the whole list when the pack is stored or played.
 */
function withChoiceAsAnswer(question: Question): Question {
  const [first] = question.answers ?? [];
  return question.kind === 'several' && first ? { ...question, answer: first } : question;
}

/** Players would type "true", which is not "T". It takes both letters to tell them from a symbol. */
function withVerdictsInWords(drafts: Draft[]): Draft[] {
  const verdicts = drafts.filter(({ answer, choices }) => !choices && (answer === 'T' || answer === 'F'));
  if (verdicts.length < 3 || verdicts.every(({ answer }) => answer === verdicts[0]?.answer)) return drafts;
  for (const draft of verdicts) Object.assign(draft, trueOrFalseBy(draft.answer ?? ''));
  return drafts;
}

function swapped(draft: Draft): Draft {
  const hasOneWay = draft.choices ?? draft.kind ?? draft.tolerance;
  if (hasOneWay !== undefined) return draft;
  return { ...draft, text: draft.answer, answer: draft.text, accept: undefined, decoys: undefined };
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

function refuseEmpty({ format, table, doubt }: Reading, warnings: Warning[]): never {
  const cause = doubt
    ? { message: doubt }
    : (warnings.find(({ line }) => line) ?? warnings[0] ?? { message: words.notFilledIn() });
  const { line, message } = inWords(cause);
  const why = line ? say(words.atLine({ line, warning: message })) : message;
  return refuse('invalid_file', nothingUsable[format]({ why }), { formatId: format, table } satisfies Unsure);
}

/** A warning about a line that gave no question is of a row that was skipped. */
function mostSkipped(kept: Set<number | undefined>, warnings: Warning[]): Message | undefined {
  const skipped = new Set(warnings.flatMap(({ line }) => (line && !kept.has(line) ? line : []))).size;
  return skipped > Math.max(2, kept.size) ? doubtWords.mostSkipped({ skipped, rows: skipped + kept.size }) : undefined;
}

/** Makes a pack of what a reader found. A bad row is skipped with a warning, and the rest is kept. */
export function finish(reading: Reading, { name, swap, columns, header, separator }: ImportOptions): Imported {
  const { format, language, drafts, table, verbatim = false, twoSided = false } = reading;
  const warnings = [...reading.warnings];
  const isOurs = format === 'ownJson' || format === 'ownTable';
  const withTolerance = toleranceReader(reading);
  const questions: Question[] = [];
  const pictures = new Map<string, Picture>();
  const kept = new Set<number | undefined>();
  for (const draft of isOurs ? drafts : withVerdictsInWords(drafts)) {
    const doubts: Message[] = [];
    const warn = (message: Message): void => void doubts.push(message);
    const written = cleaned(swap ? swapped(draft) : draft, verbatim);
    const question = check(withTolerance(withKind(written, warn), warn), warn);
    const isSkipped = 'id' in question;
    for (const message of isSkipped ? [question] : doubts) warnings.push({ line: draft.line, message });
    if (isSkipped) continue;
    if (draft.picture) {
      const picture = pictures.get(draft.picture.data) ?? { ...draft.picture, questions: [] };
      picture.questions.push(questions.length);
      pictures.set(picture.data, picture);
    }
    kept.add(draft.line);
    if (questions.push(isOurs || written.answer ? question : withChoiceAsAnswer(question)) > LIMITS.packQuestions) {
      refuse('too_large', words.tooManyQuestions({ most: LIMITS.packQuestions }));
    }
  }
  if (questions.length === 0) refuseEmpty(reading, warnings);
  const doubt = reading.doubt ?? (reading.guessed ? mostSkipped(kept, warnings) : undefined);
  if (doubt && (columns ?? header ?? separator) === undefined) {
    refuse('invalid_file', doubtWords.unsure({ why: say(doubt) }), { formatId: format, table } satisfies Unsure);
  }
  const pack: Pack = {
    format: PACK_FORMAT,
    title: titleOf(reading, name),
    language: language?.slice(0, 35),
    questions,
  };
  return {
    pack,
    warnings: capped(warnings).map(inWords),
    format: say(formatNames[format]()),
    formatId: format,
    table,
    twoSided,
    ...(pictures.size > 0 && { pictures: [...pictures.values()] }),
  };
}
