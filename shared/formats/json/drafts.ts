import { isAmount } from '../../judge/quantities/amount.ts';
import words from '../../messages/en/server/formats/json.ts';
import kindWords from '../../messages/en/server/formats/kinds.ts';
import type { Message } from '../../messages/message.ts';
import { withUnit } from '../common/amounts.ts';
import { type Answers, answersAmong, kindNamed, mayBeTopic, namedBy } from '../common/kinds.ts';
import { type Draft, skipped, type Warning } from '../common/reading.ts';
import { isAsked, sampleOf } from '../common/rows.ts';
import { weighUnits } from '../common/units.ts';
import { type Choice, choicesOf, isYes } from './choices.ts';
import { type Fields, first, KEYS, plainKey, scalar, textOf, textsOf } from './fields.ts';
import { type Found, settingOf } from './find.ts';
import type { Json } from './parse.ts';
import { type Pointer, pointersIn, resolvePointers } from './right-choice.ts';

type Decoder = (text: string) => string;

const fromBase64: Decoder = (text) =>
  new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
const fromUrl: Decoder = (text) => decodeURIComponent(text.replaceAll('+', ' '));

function attempt(decode: Decoder, text: string): string {
  try {
    return decode(text);
  } catch {
    return text;
  }
}

/** Open Trivia DB can send every text in base64 or URL encoding. An encoded question has no spaces in it. */
function decoded(fields: Fields): Fields {
  const question = scalar(fields.get('question')) ?? '';
  if (!fields.has('incorrectanswers') || !/^[\w%+/=.~-]+$/.test(question)) return fields;
  // A sum such as "2+2" is not encoded.
  const decoders = /%|\w\+\w+\+[a-z]{2}/i.test(question) ? [fromBase64, fromUrl] : [fromBase64];
  const decode = decoders.find((decoder) => attempt(decoder, question).includes(' '));
  if (!decode) return fields;
  const plain = (value: Json): Json =>
    Array.isArray(value) ? value.map(plain) : typeof value === 'string' ? attempt(decode, value) : value;
  return new Map([...fields].map(([key, value]) => [key, plain(value)]));
}

const MOST_CHOICES = 26;
const TRUE_OR_FALSE = ['True', 'False'];

interface Entry {
  draft: Draft;
  fields: Fields;
  answers: string[];
  choices: Choice[] | undefined;
  pointers: Pointer[];
  unit?: string;
}

/** The texts, or the names of the choices that are flagged, as in `{"answer_b_correct": "true"}`. */
function answersIn(value: Json): string[] {
  if (!(value instanceof Map) || textOf(value) !== undefined) return textsOf(value);
  return [...value].flatMap(([name, flag]) => (isYes(flag) ? plainKey(name).replace(/correct$/, '') : []));
}

function answerOf(fields: Fields, hasChoices: boolean): { kind: string; answers: string[] } {
  // In a Jeopardy file with a "clue", the "question" is the response, and so our answer.
  const keys = [...KEYS.answer, ...KEYS.back, ...(fields.has('clue') ? ['question'] : [])];
  // Beside another list of choices, `answers` has the right ones.
  if (hasChoices && (fields.has('choices') || fields.has('options'))) keys.push('answers');
  const said = first(fields, keys, (value, key) => {
    // In a question with choices, `a` is choice A or the list of choices, and not the answer.
    const isChoice = key === 'a' && hasChoices && (fields.has('b') || typeof value === 'object');
    const answers = isChoice ? [] : answersIn(value);
    return answers.length > 0 ? { kind: `${key} ${typeof value}`, answers } : undefined;
  });
  return said ?? { kind: '', answers: [] };
}

/** Of a "title" and a "text", the question is the one that asks. */
function questionIn(fields: Fields): string | undefined {
  const loose = KEYS.maybeText.flatMap((key) => first(fields, [key], textOf) ?? []);
  return first(fields, [...KEYS.text, ...KEYS.front], textOf) ?? loose.find(isAsked) ?? loose[0];
}

function entryOf({ line, fields: written, setting }: Found, warnings: Warning[]): Entry {
  const fields = decoded(written);
  const choices = choicesOf(fields);
  const { kind, answers } = answerOf(fields, choices !== undefined);
  const url = first(fields, KEYS.picture, scalar);
  const linked = url?.startsWith('https://');
  if (url && !linked) warnings.push({ line, message: words.pictureLeftOut() });
  const draft: Draft = {
    ...setting,
    ...settingOf(fields),
    line,
    text: questionIn(fields),
    accept: first(fields, KEYS.accept, textsOf),
    note: first(fields, KEYS.note, scalar),
    media: url && linked ? { kind: 'image', url } : undefined,
  };
  const askable = choices && Math.max(choices.length, answers.length) <= MOST_CHOICES;
  const isPointed = askable && !choices.some(({ marked }) => marked);
  const pointers = isPointed ? answers.flatMap((to) => pointersIn({ kind, to, choices })) : [];
  return { draft, fields, answers, choices, pointers };
}

/** Fields with these names may mean something else in another program's file, so they count only beside a number. */
function numericDraft(fields: Fields, number = ''): Draft {
  if (!isAmount(number)) return {};
  const type = first(fields, KEYS.kind, scalar);
  const tolerance = first(fields, KEYS.tolerance, (value) => (typeof value === 'number' ? value : scalar(value)));
  return { kind: kindNamed(type) === 'nearest' ? type : undefined, tolerance };
}

/** Adds each typed answer's unit, unless the file's units are the parts of a course. */
function addUnits(entries: Entry[], warnings: Warning[]): void {
  const cells = entries.flatMap((entry) => {
    const { draft, fields, answers, choices } = entry;
    const unit = first(fields, KEYS.unit, scalar);
    if (!unit || choices) return [];
    const { kind, tolerance } = numericDraft(fields, answers[0]);
    const isMeasured = (kind ?? tolerance) !== undefined;
    return { entry, line: draft.line, unit, isNumeric: isAmount(answers[0] ?? ''), isMeasured };
  });
  const { areUnits, doubt } = weighUnits(sampleOf(cells));
  if (doubt) warnings.push(doubt);
  if (areUnits) for (const { entry, unit } of cells) entry.unit = unit;
}

function openDraft({ draft, fields, unit }: Entry, [answer, ...others]: string[]): Draft {
  const numbered = [...fields].filter(([key]) => /^(wrong|incorrect|distractor|decoy)(answer)?\d$/.test(key));
  const decoys = first(fields, KEYS.decoys, textsOf) ?? numbered.flatMap(([, value]) => textsOf(value));
  const truth = TRUE_OR_FALSE.find((word) => word.toLowerCase() === answer?.toLowerCase());
  if (truth && decoys.length < 2) return { ...draft, answer: truth, choices: TRUE_OR_FALSE };
  const type = first(fields, KEYS.kind, scalar) ?? '';
  const kind = mayBeTopic(type, draft) ? undefined : kindNamed(type);
  if (answer && others.length > 0 && kind === 'order') return { ...draft, kind, choices: [answer, ...others] };
  if (answer && others.length > 0 && kind === 'several') return { ...draft, kind, answer, accept: others, decoys };
  // A question with wrong answers may ask "Which of these...?", so they become choices that are always shown.
  const wrong = answer && decoys.length > 0 && !fields.has('decoys') ? { choices: [answer, ...decoys] } : { decoys };
  const numeric = wrong.choices || !answer ? {} : { ...numericDraft(fields, answer), answer: withUnit(answer, unit) };
  return { ...draft, answer, accept: [...others, ...(draft.accept ?? [])], ...wrong, ...numeric };
}

function choiceAnswers({ draft, fields, answers, choices = [] }: Entry, meant: (Choice | undefined)[]): Answers {
  const skip = (message: Message): Answers => ({ fault: () => message });
  if (Math.max(choices.length, answers.length) > MOST_CHOICES)
    return skip(words.tooManyChoices({ most: MOST_CHOICES }));
  const named = namedBy(first(fields, KEYS.kind, scalar));
  const right = [...new Set(meant)].map((choice) => choice?.text ?? '');
  if (right.length === 0 && named !== 'order') return skip(words.unmarked());
  if (right.includes('')) return skip(words.notAChoice({ answer: answers.join(', ').slice(0, 60) }));
  const texts = choices.map(({ text }) => text);
  if (right.length === 1) return { answer: right[0], choices: texts };
  const found = answersAmong({ text: draft.text ?? '', choices: texts, right, named });
  return right.length === 0 ? { ...found, doubt: kindWords.orderAsWritten() } : found;
}

export function draftsOf(found: Found[], warnings: Warning[]): Draft[] {
  const entries = found.map((question) => entryOf(question, warnings));
  addUnits(entries, warnings);
  const allPointers = entries.flatMap(({ pointers }) => pointers);
  const meant = resolvePointers(allPointers, warnings);
  // Nobody offers a single choice, so where some lists have one entry, they are lists of right answers.
  const unmarked = ({ fields, answers, choices }: Entry): boolean =>
    fields.has('answers') && answers.length === 0 && choices?.every(({ marked }) => !marked) === true;
  const allRight = entries.every(unmarked) && entries.some(({ choices }) => choices?.length === 1);
  if (allRight) warnings.push({ message: words.allRight() });

  return entries.flatMap((entry) => {
    const { draft, answers, choices, pointers } = entry;
    if (!choices || allRight) return openDraft(entry, choices?.map(({ text }) => text) ?? answers);
    const marked = choices.filter((choice) => choice.marked);
    const right = marked.length > 0 ? marked : pointers.map((pointer) => meant.get(pointer));
    const { fault, doubt, accept = [], ...found } = choiceAnswers(entry, right);
    if (fault) warnings.push(skipped(draft.line, draft.text ?? '', fault));
    if (doubt) warnings.push({ line: draft.line, message: doubt });
    return fault ? [] : { ...draft, ...found, accept: [...accept, ...(draft.accept ?? [])] };
  });
}
