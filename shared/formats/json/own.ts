import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/json.ts';
import { PACK_FORMAT, questionSchema } from '../../questions/schema.ts';
import type { Draft, Reading } from '../common/reading.ts';
import { scalar, textsOf } from './fields.ts';
import type { Json, JsonObject, Parsed } from './parse.ts';

const FIELDS = Object.keys(questionSchema.shape);

/** A number where a text belongs becomes text. Any other wrong type is reported later, by the question's schema. */
function draftOf(question: JsonObject): Draft {
  const field = (name: string): unknown => {
    const value = question.get(name) ?? undefined;
    if (value === undefined || /^(text|answer|category|note)$/.test(name)) return scalar(value);
    if (/^(accept|decoys|choices)$/.test(name)) return textsOf(value);
    return value instanceof Map ? Object.fromEntries(value) : value;
  };
  return Object.fromEntries(FIELDS.map((name) => [name, field(name)]));
}

/** `format` may be left out, and then every question must be exactly as we write it. */
function isOurs(question: Json): boolean {
  if (!(question instanceof Map) || [...question.keys()].some((key) => !FIELDS.includes(key))) return false;
  return typeof question.get('answer') === 'string' && questionSchema.safeParse(draftOf(question)).success;
}

export function readOwnPack({ roots: [pack, second], lines, broken, faults }: Parsed): Reading | undefined {
  if (!(pack instanceof Map) || second instanceof Map) return undefined;
  const [format, title, language] = ['format', 'title', 'language'].map((key) => scalar(pack.get(key)));
  if (format?.startsWith('primetime-pack/') && format !== PACK_FORMAT)
    refuse('invalid_file', words.otherVersion({ found: format.slice(0, 40), readable: PACK_FORMAT }));
  const questions = pack.get('questions');
  if (!Array.isArray(questions) || !(format === PACK_FORMAT || (title && questions.every(isOurs)))) return undefined;
  const warnings = [...faults];
  const drafts = questions.flatMap((question): Draft[] => {
    const line = lines.get(question) ?? lines.get(questions);
    if (!(question instanceof Map) || broken.has(question)) {
      warnings.push({ line, message: words.brokenQuestion() });
      return [];
    }
    const unknown = [...question.keys()].find((key) => !FIELDS.includes(key));
    if (unknown) warnings.push({ line, message: words.unknownField({ field: unknown.slice(0, 40) }) });
    return [{ ...draftOf(question), line }];
  });
  return { format: 'ownJson', title, language, drafts, warnings, verbatim: true };
}
