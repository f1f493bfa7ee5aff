import { share } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/json.ts';
import { checkCount } from '../common/bounds.ts';
import type { Draft, Warning } from '../common/reading.ts';
import { roundNumber } from '../common/rounds.ts';
import { isAsked } from '../common/rows.ts';
import { isPrompt, wordsIn } from '../tables/shapes.ts';
import { choicesOf } from './choices.ts';
import {
  difficultyOf,
  type Fields,
  fieldsOf,
  first,
  KEYS,
  moneyOf,
  plainKey,
  roundOf,
  textOf,
  textsOf,
} from './fields.ts';
import type { Json, JsonObject, Parsed } from './parse.ts';

/** What a question takes from the objects around it. */
export type Setting = Pick<Draft, 'category' | 'difficulty' | 'roundName' | 'value'>;

export interface Found {
  line: number | undefined;
  fields: Fields;
  setting: Setting;
  /** The question is a key of the file, with no label to say that it is one. */
  isKey?: boolean;
}

/** Keys that say how a file is built, and not what its questions are about. */
const STRUCTURE =
  /^(\d*|.*(questions?|quiz|quizzes|list|data|cards)\d*|results?|items|clues|games?|boards?|categories|rounds|sections|topics|levels|records|rows|entries|terms|notes|decks?|trivia|response|body|payload|content|fields|attributes|nodes?|edges|preguntas|fragen|sheet\d*)$/;

/** A category is copied to each of its questions, so a huge one is cut. It stays too long, and is still warned of. */
const LONGEST_SHARED = 400;
const PICTURE = /https:\/\/\S+\.(?:png|jpe?g|gif|webp)$/i;

function holdsList(fields: Fields): boolean {
  return ['questions', 'clues', 'cards', 'categories'].some((key) => typeof (fields.get(key) ?? 0) === 'object');
}

function isQuestion(fields: Fields): boolean {
  if (holdsList(fields)) return false;
  const has = (keys: string[]): boolean => first(fields, keys, textOf) !== undefined;
  const wrapped = fields.get('question');
  if (wrapped instanceof Map && !has(KEYS.answer) && isQuestion(fieldsOf(wrapped))) return false;
  if (has(KEYS.text) || (has(KEYS.front) && has(KEYS.back))) return true;
  return has([...KEYS.maybeText, ...KEYS.front]) && (has(KEYS.answer) || choicesOf(fields) !== undefined);
}

/** "easy", "round2" or "Science", as the key of a group of questions. */
function settingOfName(name: string, isGroup: boolean): Setting {
  const key = plainKey(name);
  if (/^\d*$/.test(key)) return {};
  if (/round|jeopardy|^(final|double|single)$/.test(key) && (roundOf(name) ?? roundNumber(name)))
    return { roundName: name };
  const difficulty = difficultyOf(key);
  if (difficulty) return { difficulty };
  return isGroup && !STRUCTURE.test(key) ? { category: name.slice(0, LONGEST_SHARED) } : {};
}

export function settingOf(fields: Fields): Setting {
  const text = (keys: string[]): string | undefined => first(fields, keys, textOf);
  const setting = {
    category: text(KEYS.category)?.slice(0, LONGEST_SHARED),
    difficulty: difficultyOf(text(KEYS.difficulty)),
    roundName: text(KEYS.round)?.slice(0, LONGEST_SHARED),
    value: moneyOf(text(KEYS.value)),
  };
  return Object.fromEntries(Object.entries(setting).filter(([, value]) => value !== undefined));
}

/** If a question's list is never closed, the parser puts the later questions in it. They have all its keys, and a choice does not. */
function swallowedBy(question: JsonObject): Json[] {
  const isSibling = (item: Json): boolean => item instanceof Map && [...question.keys()].every((key) => item.has(key));
  return [...question.values()].flatMap((value) => (Array.isArray(value) ? value.filter(isSibling) : []));
}

/** A trivia bot's list, whose keys are the questions. Each has its right answers, so some have only one. */
function keyedByQuestion(object: JsonObject): [string, Json][] {
  if (object.size < 2) return [];
  // Keys such as AUTHOR and CONFIG are the list's settings.
  const entries = [...object].filter(([key, value]) => !(value instanceof Map) && !/^(?:[A-Z_]{5,}|\$\w+)$/.test(key));
  const asks = ([key, value]: [string, Json]): boolean =>
    (isPrompt(key) || (Array.isArray(value) && wordsIn(key) > 3)) &&
    [value].flat().every((item) => typeof item !== 'object' && !isAsked(String(item)));
  const areAnswers = object.has('AUTHOR') || share(entries, ([, value]) => textsOf(value).length === 1) >= 0.1;
  return areAnswers && share(entries, asks) >= 0.6 ? entries : [];
}

/** Every question object, however it is nested. */
export function findQuestions({ roots, lines, broken }: Parsed, warnings: Warning[]): Found[] {
  const found: Found[] = [];
  let met = 0;

  function walkList(list: Json[], setting: Setting): void {
    const strays: Json[] = [];
    for (const item of list) {
      const before = met;
      walk(item, setting, roots.length === 1 && list === roots);
      if (met === before) strays.push(item);
    }
    if (strays.length === list.length) return;
    for (const stray of strays)
      warnings.push({ line: lines.get(stray) ?? lines.get(list), message: words.noQuestion() });
  }

  function walk(value: Json, outer: Setting, isRoot = false, name = ''): void {
    if (Array.isArray(value)) walkList(value, { ...outer, ...settingOfName(name, true) });
    if (!(value instanceof Map)) return;
    const fields = fieldsOf(value);
    const line = lines.get(value);
    if (isQuestion(fields)) {
      met++;
      if (broken.has(value)) {
        warnings.push({ line, message: words.brokenQuestion() });
        for (const later of swallowedBy(value)) walk(later, outer);
      } else
        checkCount('questions', found.push({ line, fields, setting: { ...outer, ...settingOfName(name, false) } }));
      return;
    }
    const keyed = keyedByQuestion(value);
    for (const [key, answer] of keyed) {
      const [image = ''] = PICTURE.exec(key.slice(-300)) ?? [];
      const question = key.replace(image, '').trim() || key;
      const fields = new Map(Object.entries({ question, answer, image }));
      met++;
      const setting = { ...outer, ...settingOfName(name, true) };
      checkCount('questions', found.push({ line: lines.get(answer) ?? line, fields, setting, isKey: true }));
    }
    if (keyed.length > 0) return;
    // The outermost title is the pack's, unless the file is one category of clues.
    const title = isRoot && !fields.has('clues') ? '' : (first(fields, KEYS.title, textOf) ?? '');
    const setting = { ...outer, ...settingOfName(name, true), ...settingOfName(title, true), ...settingOf(fields) };
    const byValue = [...fields.keys()].every((key) => /^\d+00$/.test(key));
    const groups = [...value.values()].filter((child) => typeof child === 'object' && child !== null).length;
    for (const [key, child] of value) {
      const inner = byValue ? { ...setting, value: moneyOf(key) } : setting;
      // A key is taken as a category only if there are several, and each holds a list or an object.
      walk(child, inner, false, (groups > 1 && groups === value.size) || !settingOfName(key, true).category ? key : '');
    }
  }

  walkList(roots, {});
  return found;
}
