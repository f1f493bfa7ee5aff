import { checkCount } from '../common/bounds.ts';
import { difficultyIn } from '../tables/cells.ts';
import type { Json, JsonObject } from './parse.ts';

const names = (list: string): string[] => list.split(/\s+/);

/** What authors call each thing, in order of preference, as `plainKey` writes it. */
export const KEYS = {
  text: names(`clue question questiontext q ques prompt stem statement questiontitle pregunta enunciado frage enonce
    pergunta domanda`),
  /** These are a question only beside an answer. */
  maybeText: names('text title content body name label description'),
  front: names('front term word'),
  back: names('back definition meaning translation'),
  answer: names(`correctanswers correctanswer correctresponse rightanswer answertext correctindex correctanswerindex
    correctoptionindex correctchoiceindex answerindex correctidx answeridx correctoption correctoptions correctchoice
    correctoptionid correctanswerid correctans correctorder correctsequence answerkey answer correct ans response a solution right
    respuestacorrecta respuesta correcta bonnereponse reponsecorrecte reponse richtigeantwort antwort richtig losung
    resposta risposta`),
  choices:
    names(`choices options answers answeroptions answerchoices possibleanswers alternatives allanswers answerlist optionlist variants opts o a opciones
    respuestas choix propositions reponses antworten optionen alternativas`),
  decoys: names('decoys incorrectanswers wronganswers distractors incorrect wrong incorrectoptions falscheantworten'),
  accept: names('accept accepted acceptedanswers acceptableanswers alternateanswers aliases'),
  category: names('category categoryname cat topic subject theme categoria categorie kategorie tema thema'),
  difficulty: names('difficulty level dificultad difficulte schwierigkeit'),
  value: names('value cluevalue points price amount'),
  round: names('round'),
  kind: names('kind type questiontype'),
  unit: names('unit units'),
  tolerance: names('tolerance marginoferror'),
  note: names('note explanation rationale feedback explicacion explication erklarung anecdote'),
  picture: names('image imageurl img picture'),
  /** Lists that say something about a question, and are not its choices. */
  labels: names('tags keywords hints categories steps synonyms'),
  title: names('title name quiztitle quizname'),
  /** Inside a choice. */
  choiceText: names('text answer answertext option optiontext choice content title value label name caption texto'),
  choiceId: names('id aid answerid optionid choiceid key letter label'),
  flag: names('correct korrekt correcte correcto iscorrect right isright isanswer istrue correcta richtig'),
};

export type Fields = Map<string, Json>;

export function plainKey(key: string): string {
  return key
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\d]/gu, '');
}

/** So that `correct_answer`, `correctAnswer` and `Correct Answer` are one name. */
export function fieldsOf(object: JsonObject): Fields {
  // Only an object with a key for each question is ever large.
  checkCount('questions', object.size);
  return new Map([...object].map(([key, value]) => [plainKey(key), value]));
}

export function scalar(value: Json | undefined): string | undefined {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return typeof value === 'object' || value === undefined ? undefined : String(value);
}

/** The first of the named fields that `read` can make something of. */
export function first<Value>(
  fields: Fields,
  keys: readonly string[],
  read: (value: Json, key: string) => Value | undefined,
): Value | undefined {
  for (const key of keys) {
    const value = fields.get(key) ?? '';
    const found = value === '' ? undefined : read(value, key);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A text, which may be wrapped in an object. */
export function textOf(value: Json): string | undefined {
  return value instanceof Map ? first(fieldsOf(value), [...KEYS.maybeText, 'value', 'en'], scalar) : scalar(value);
}

export function textsOf(value: Json): string[] {
  return (Array.isArray(value) ? value : [value]).flatMap((item) => textOf(item) || []);
}

export function difficultyOf(text: string | undefined = ''): number | undefined {
  return /^\d+$/.test(text) ? Number(text) || undefined : difficultyIn(text);
}

export function roundOf(text: string | undefined = ''): 1 | 2 | 'final' | undefined {
  const name = plainKey(text).replace(/jeopardy|round/g, '');
  if (/^(final|fj|tiebreaker)$/.test(name)) return 'final';
  if (/^(2|two|second|double|dj)$/.test(name)) return 2;
  return /^(1|one|first|single|s?j)$/.test(name) || /^jeopardy/i.test(text) ? 1 : undefined;
}

export function moneyOf(text: string | undefined = ''): number | undefined {
  const digits = text.replace(/[$€£\s]|[,.](?=\d{3})/g, '');
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}
