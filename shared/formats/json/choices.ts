import { lettered } from '../tables/cells.ts';
import { type Fields, fieldsOf, first, KEYS, plainKey, scalar, textOf } from './fields.ts';
import type { Json } from './parse.ts';

export interface Choice {
  /** Blank for a place that is not filled in, which still counts in the numbering. */
  text: string;
  /** The text before its "A." was taken off. */
  written?: string;
  /** What the file calls it, if it has a name of its own. */
  id?: string | undefined;
  marked?: boolean;
}

const CHOICE_WORD = /^(?:option|opt|choice|answer|ans|opcion|antwort|reponse)(?=[a-h\d]$)/;
const LABEL = /^\(?([a-z])[.):]\s+(?=\S)/i;
const OTHER_LISTS = new Set([KEYS.answer, KEYS.accept, KEYS.decoys, KEYS.labels].flat());

export function isYes(value: Json | undefined): boolean {
  return /^(true|yes|1)$/i.test(scalar(value) ?? '');
}

/** "b" for "B)", "(b)", "answer_b" or "Option B". */
export function idOf(name: string): string {
  return name.startsWith('-') ? name : plainKey(name).replace(CHOICE_WORD, '');
}

function choiceOf(value: Json, name?: string): Choice {
  if (!(value instanceof Map)) return { text: scalar(value) ?? '', id: name && idOf(name) };
  const fields = fieldsOf(value);
  const words = (item: Json): string | undefined => (typeof item === 'boolean' ? undefined : textOf(item));
  const text = first(fields, KEYS.choiceText, words) ?? first(fields, KEYS.choiceText, scalar) ?? '';
  const id = name ?? first(fields, KEYS.choiceId, (item) => (scalar(item) === text ? undefined : scalar(item)));
  return { text, id: id && idOf(id), marked: KEYS.flag.some((key) => isYes(fields.get(key))) };
}

function listed(value: Json, key: string): Choice[] | undefined {
  if (Array.isArray(value)) {
    // Under `a`, a list of plain texts is the answer.
    if (key === 'a' && !(value[0] instanceof Map)) return undefined;
    return value.length > 0 ? value.map((item) => choiceOf(item)) : undefined;
  }
  if (typeof value === 'string' && /^(options|choices)$/.test(key)) {
    const separator = ['\n', '|', ';', ','].find((sign) => value.includes(sign));
    const texts = lettered(value) ?? (separator ? value.split(separator) : undefined);
    return texts?.map((text) => ({ text: text.trim() }));
  }
  if (!(value instanceof Map) || value.size < 2 || key === 'a') return undefined;
  const entries = [...value];
  if (entries.every(([, item]) => typeof item === 'boolean'))
    return entries.map(([text, marked]) => ({ text, marked: marked === true }));
  return entries.map(([name, item]) => choiceOf(item, name));
}

/** Choices that are fields of the question itself: `A` to `D`, or `option1` to `option4`. */
function spread(fields: Fields): Choice[] | undefined {
  const keys = [...fields.keys()].filter((key) => CHOICE_WORD.test(key));
  const letters = [...'abcdef'];
  const gap = letters.findIndex((letter) => !fields.has(letter));
  const named = keys.length > 1 ? keys.sort() : gap < 0 ? letters : letters.slice(0, gap);
  return named.length > 1 ? named.map((key) => choiceOf(fields.get(key) ?? '', key)) : undefined;
}

/** The only list of texts, whatever it is called, if the answer is one of them or could be the place of one. */
function pointedAt(fields: Fields): Choice[] | undefined {
  const lists = [...fields].filter(([key, value]) => Array.isArray(value) && !OTHER_LISTS.has(key));
  const [[key, list] = ['', null]] = lists;
  const [answer, choices] = [first(fields, KEYS.answer, scalar), lists.length === 1 && listed(list, key)];
  if (!answer || !choices || choices.length < 2) return undefined;
  const isPlace = /^[a-h]$/i.test(answer) || (/^\d$/.test(answer) && Number(answer) <= choices.length);
  return isPlace || choices.some(({ text }) => text === answer) ? choices : undefined;
}

export function choicesOf(fields: Fields): Choice[] | undefined {
  const choices = first(fields, KEYS.choices, listed) ?? spread(fields) ?? pointedAt(fields);
  const place = ({ text }: Choice): number => (LABEL.exec(text)?.[1]?.toLowerCase().charCodeAt(0) ?? 0) - 97;
  if (!choices?.[1] || choices.some((choice, index) => choice.text && place(choice) !== index)) return choices;
  return choices.map((choice) => ({ ...choice, written: choice.text, text: choice.text.replace(LABEL, '') }));
}
