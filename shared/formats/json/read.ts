import { share } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/json.ts';
import { PACK_FORMAT, questionSchema, writtenQuestionSchema } from '../../questions/schema.ts';
import { checkCount } from '../common/bounds.ts';
import type { ImportOptions } from '../common/contract.ts';
import type { Draft, FormatName, Reading, TextReader, Warning } from '../common/reading.ts';
import { settleRounds } from '../common/rounds.ts';
import { sampleOf } from '../common/rows.ts';
import { shorterSideAnswers } from '../flashcards/sides.ts';
import { lettersDoubt } from '../tables/doubts.ts';
import { headingsOf } from '../tables/headings.ts';
import { areBackwards, isClue } from '../tables/shapes.ts';
import { draftsOf } from './drafts.ts';
import { fieldsOf, first, KEYS, roundOf, scalar, textsOf } from './fields.ts';
import { type Found, findQuestions } from './find.ts';
import { type Json, type JsonObject, type Parsed, parseJson, refuseBroken } from './parse.ts';
import { readAsTable } from './table.ts';
import { parseYaml } from './yaml.ts';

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
  checkCount('questions', questions.length);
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
  checkCount('questions', questions.length);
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

/** Some Jeopardy files follow the show, and call the clue the "answer". */
function cluesFirst(drafts: Draft[], warnings: Warning[]): Draft[] {
  const sample = sampleOf(drafts);
  const isOnBoard = ({ value, round, category, answer = '' }: Draft): unknown =>
    value ?? round ?? (category && isClue(answer));
  const [texts, answers] = [sample.map(({ text = '' }) => text), sample.map(({ answer = '' }) => answer)];
  if (share(sample, isOnBoard) < 0.7 || !areBackwards(texts, answers)) return drafts;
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

const isAnswered = ({ answer, choices }: Draft): unknown => answer ?? choices;

function readByKeys(parsed: Parsed): Reading | undefined {
  const warnings = [...parsed.faults];
  const found = findQuestions(parsed, warnings);
  if (found.length === 0) return undefined;
  const format = formatOf(found);
  const drafts = unwrapped(settleRounds(draftsOf(found, warnings), roundOf, warnings));
  if (drafts.length > 0 && drafts.every(({ answer = '', choices }) => !choices && /^[a-e0-4]$/i.test(answer)))
    warnings.push({ message: words.placesAlone() });
  const twoSided =
    drafts.length > 0 && drafts.every(({ choices, decoys, kind }) => !choices && !kind && !decoys?.length);
  const namesClue = found.some(({ fields }) => fields.has('clue'));
  const orient = format === 'jsonFlashcards' ? shorterSideAnswers : cluesFirst;
  const [root, second] = parsed.roots;
  const isWrapper = root instanceof Map && !second && !root.has('answer');
  const title = isWrapper ? first(fieldsOf(root), KEYS.title, scalar) : undefined;
  const oriented = twoSided && !namesClue ? orient(drafts, warnings) : drafts;
  const guessed = found.some(({ isKey }) => isKey);
  return { format, title, drafts: oriented, warnings, twoSided, guessed, doubt: lettersDoubt(drafts) };
}

/** Beside known questions, an unknown field is the answer only if it names a choice, or if there is no other. */
function hasPlainAnswers({ drafts, table }: Reading): boolean {
  const columns = table?.columns ?? [];
  const headings = headingsOf({ line: 0, cells: columns.map(({ heading }) => heading) });
  const unknown = columns.filter(({ role }, place) => role !== 'text' && !headings[place]?.meaning);
  return drafts.some(({ choices }) => choices) || (unknown.length === 1 && unknown[0]?.role === 'answer');
}

/** Keys say what is what. Where the usual ones give no answers, the contents may. */
function readParsed(parsed: Parsed, options: ImportOptions): Reading | undefined {
  const byKeys = readByKeys(parsed);
  if (byKeys?.drafts.some(isAnswered) && !byKeys.doubt) return byKeys;
  const table = readAsTable(parsed, options);
  if (!byKeys || options.columns || (table && hasPlainAnswers(table))) return table ?? byKeys;
  return { ...byKeys, table: table?.table };
}

export const readJson: TextReader = (text, options) => {
  const json = jsonIn(text);
  if (json === undefined) return undefined;
  const parsed = parseJson(json);
  const reading = readOwnPack(parsed) ?? readParsed(parsed, options);
  if (reading) return reading;
  return parsed.faults[0] ? refuseBroken(parsed.faults[0]) : refuse('invalid_file', words.noQuestions());
};

/** Much that people type happens to be YAML, so it is taken as such only if that gives questions with answers. */
export const readYaml: TextReader = (text, options) => {
  const parsed = parseYaml(text);
  const reading = parsed && readParsed(parsed, options);
  if (!reading || (reading.guessed && reading.doubt) || reading.drafts.filter(isAnswered).length < 2) return undefined;
  return { ...reading, format: 'yaml' };
};
