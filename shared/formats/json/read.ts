import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/json.ts';
import { PACK_FORMAT, questionSchema, writtenQuestionSchema } from '../../questions/schema.ts';
import type { Draft, FormatName, Reading, Row, TextReader, Warning } from '../common/reading.ts';
import { settleRounds } from '../common/rounds.ts';
import { shorterSideAnswers } from '../flashcards/sides.ts';
import { readSheets } from '../tables/read.ts';
import { draftsOf } from './drafts.ts';
import { fieldsOf, first, KEYS, roundOf, scalar, textsOf } from './fields.ts';
import { type Found, findQuestions } from './find.ts';
import { type Json, type JsonObject, type Parsed, parseJson, refuseBroken } from './parse.ts';

const FIELDS = Object.keys(questionSchema.shape);

/** A number where a text belongs becomes text. Any other wrong type is reported later, by the question's schema. */
function draftOf(question: JsonObject): Draft {
  const field = (name: string): unknown => {
    const value = question.get(name) ?? undefined;
    if (value === undefined || /^(text|answer|category|note)$/.test(name)) return scalar(value);
    if (/^(accept|decoys|choices|answers)$/.test(name)) return textsOf(value);
    return value instanceof Map ? Object.fromEntries(value) : value;
  };
  return Object.fromEntries(FIELDS.map((name) => [name, field(name)]));
}

function hasOurFields(question: Json): question is JsonObject {
  return question instanceof Map && [...question.keys()].every((key) => FIELDS.includes(key));
}

function isAsWeWrite(question: JsonObject): boolean {
  return (
    typeof (question.get('answer') ?? '') === 'string' && writtenQuestionSchema.safeParse(draftOf(question)).success
  );
}

/** `format` may be left out, if every question is exactly as we write it, or if one is of a kind that only we have. */
function areOurs(questions: Json[], hasTitle: boolean): boolean {
  if (!questions.every(hasOurFields)) return false;
  if (questions.some((question) => question.has('kind') && isAsWeWrite(question))) return true;
  return hasTitle && questions.every(isAsWeWrite);
}

function readOwnPack({ roots: [root, second], lines, broken, faults }: Parsed): Reading | undefined {
  const pack = Array.isArray(root) ? new Map([['questions', root]]) : root;
  if (!(pack instanceof Map) || second instanceof Map) return undefined;
  const [format, title, language] = ['format', 'title', 'language'].map((key) => scalar(pack.get(key)));
  if (format?.startsWith('primetime-pack/') && format !== PACK_FORMAT)
    refuse('invalid_file', words.otherVersion({ found: format.slice(0, 40), readable: PACK_FORMAT }));
  const questions = pack.get('questions');
  if (!Array.isArray(questions) || !(format === PACK_FORMAT || areOurs(questions, Boolean(title)))) return undefined;
  const warnings = [...faults];
  const drafts = questions.flatMap((question): Draft[] => {
    const line = lines.get(question) ?? lines.get(questions);
    if (!(question instanceof Map) || broken.has(question)) {
      warnings.push({ line, message: words.brokenQuestion() });
      return [];
    }
    const unknown = [...question.keys()].find((key) => !FIELDS.includes(key));
    if (unknown) warnings.push({ line, message: words.unknownField({ field: unknown.slice(0, 40) }) });
    return [{ ...draftOf(question), line, roundName: scalar(question.get('round')) }];
  });
  return {
    format: 'ownJson',
    title,
    language,
    drafts: settleRounds(drafts, roundOf, warnings),
    warnings,
    verbatim: true,
  };
}

/** Comments, a chat's code fence, or the `const questions =` of a script. */
const PREAMBLE = /\s*(?:\/\/.*|\/\*[\s\S]*?\*\/|```\w*|(?:export )?(?:const|let|var) \w+ ?=|export default)/y;
/** How JSON starts. A bracket alone is not enough, since GIFT and cloze cards may also start with one. */
const OPENING = /^(?:\[\s*){0,200}(?:\{\s*(?:["'}]|\/[/*]|\w+: |$)|(?<=\[\s*)(?:"|\]\s*$|\/[/*]|\[\s*\[|$))/;

/** The JSON in a text. What comes before it is blanked, not cut, so that warnings keep their line numbers. */
function jsonIn(text: string): string | undefined {
  let start = 0;
  for (PREAMBLE.lastIndex = 0; PREAMBLE.test(text); ) start = PREAMBLE.lastIndex;
  const rest = text.slice(start);
  if (!OPENING.test(rest.trimStart().slice(0, 2000))) return undefined;
  return text.slice(0, start).replace(/[^\n]+/g, '') + rest.trimEnd().replace(/(?:;|```)$/, '');
}

/** A list of lists is a table. */
function rowsOf({ roots: [root], lines, faults }: Parsed): Row[] | undefined {
  const rows = root instanceof Map ? root.get('values') : root;
  if (faults.length > 0 || !Array.isArray(rows) || rows.length === 0 || !rows.every(Array.isArray)) return undefined;
  const spread = lines.get(rows[0] ?? null) !== lines.get(rows.at(-1) ?? null);
  return rows.map((row, index) => ({
    line: (spread && lines.get(row)) || index + 1,
    cells: row.flat().map((cell) => scalar(cell) ?? ''),
  }));
}

/** Some Jeopardy files follow the show, and call the clue the "answer". */
function cluesFirst(drafts: Draft[], warnings: Warning[]): Draft[] {
  const isBackwards = ({ text = '', answer = '', value, round, category }: Draft): boolean => {
    const isResponse = /^(who|what|where)('s| is| are| was| were) /i.test(text);
    if ((value ?? round) === undefined) return isResponse && Boolean(category) && /\b(this|these)\b/i.test(answer);
    return answer.length > text.length - (isResponse ? 9 : 0) && (isResponse || !text.endsWith('?'));
  };
  if (drafts.filter(isBackwards).length < drafts.length * 0.7) return drafts;
  warnings.push({ message: words.cluesAsAnswers() });
  return drafts.map((draft) => ({ ...draft, text: draft.answer, answer: draft.text }));
}

/** One well-known archive puts single quotes round every clue. */
function unwrapped(drafts: Draft[]): Draft[] {
  const areWrapped = drafts.length > 1 && drafts.every(({ text }) => !text || /^'.*'$/s.test(text));
  return areWrapped ? drafts.map((draft) => ({ ...draft, text: draft.text?.slice(1, -1) })) : drafts;
}

function formatOf(found: Found[]): FormatName {
  const all = (keys: string[]): boolean => found.every(({ fields }) => keys.some((key) => fields.has(key)));
  if (all(KEYS.back) && !all(KEYS.answer)) return 'jsonFlashcards';
  return all(['incorrectanswers']) && all(['type']) ? 'openTrivia' : 'json';
}

export const readJson: TextReader = (text, options) => {
  const json = jsonIn(text);
  if (json === undefined) return undefined;
  const parsed = parseJson(json);
  const own = readOwnPack(parsed);
  if (own) return own;

  const warnings = [...parsed.faults];
  const found = findQuestions(parsed, warnings);
  if (found.length === 0) {
    const rows = rowsOf(parsed);
    if (rows) return readSheets([{ name: '', rows }], options);
    if (parsed.faults[0]) refuseBroken(parsed.faults[0]);
    refuse('invalid_file', words.noQuestions());
  }
  const format = formatOf(found);
  const drafts = unwrapped(settleRounds(draftsOf(found, warnings), roundOf, warnings));
  if (drafts.length > 0 && drafts.every(({ answer = '', choices }) => !choices && /^[a-e0-4]$/i.test(answer)))
    warnings.push({ message: words.placesAlone() });
  const twoSided =
    drafts.length > 0 && drafts.every(({ choices, decoys, kind }) => !choices && !kind && !decoys?.length);
  const orient = format === 'jsonFlashcards' ? shorterSideAnswers : cluesFirst;
  const [root, second] = parsed.roots;
  const isWrapper = root instanceof Map && !second && !root.has('answer');
  const title = isWrapper ? first(fieldsOf(root), KEYS.title, scalar) : undefined;
  return { format, title, drafts: twoSided ? orient(drafts, warnings) : drafts, warnings, twoSided };
};
