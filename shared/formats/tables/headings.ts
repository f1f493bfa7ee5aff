import type { ColumnRole } from '../common/contract.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, filled, folded, isAsked, isFull } from '../common/rows.ts';

/** A `side` is either side of a card. */
export type Meaning = ColumnRole | 'side';

export interface Heading {
  name: string;
  meaning: Meaning | undefined;
  /** The letter or number in "Option B". */
  label: string | undefined;
}

const HEADER_WITHIN = 60;
/** Of a very wide table, fewer rows are looked at. */
const MOST_CELLS = 400;
const QUESTION = 'questions?|ques|qn|preguntas?|fragen?|quizfrage|perguntas?|domanda|vraag|pytanie|soal|вопрос';
const ANSWER = 'answers?|ans|responses?|respuestas?|reponses?|antwort(?:en)?|resposta|risposta|antwoord|jawaban|ответ';
const OPTION =
  'options?|opt|op|choices?|alternati(?:ve|va)s?|opcion(?:es)?|choix|propositions?|auswahl|optionen|antwortmoglichkeit(?:en)?|antwortoption|opcao|opzione|optie|variant|вариант';
const RIGHT = 'correct[aeo]?s?|right|good|true|bonnes?|juste|richtige?|korrekte?|correta|corretta|правильныи';
const WRONG = 'wrong|incorrect[aeo]?s?|false|fake|bad|fals[ao]s?|erroneas?|mauvaises?|fausses?|faux|falsche?';
const EITHER = `${ANSWER}|${OPTION}`;
const POINTER = 'index|idx|letter|number|num|no|nr|key|id|text|letra|lettre';

const NAMES: [Meaning, string][] = [
  [
    'kind',
    `(?:(?:${QUESTION}|q) )?(?:type|kind)|(?:type|kind) of question|tipo(?: de pregunta)?|type de question|(?:frage|fragen)?typ`,
  ],
  ['unit', `(?:(?:${ANSWER}|si) )?(?:units?|unidad(?:es)?|unites?|(?:mass|maß)?einheit)(?: of measure(?:ment)?)?`],
  [
    'tolerance',
    '(?:(?:accepted|allowed) )?(?:toleran(?:ce|cia|z)|tol|margin of error|error margin|plus (?:or )?minus)|(?:accepted|allowed) error|marge(?:n de error| d erreur)',
  ],
  ['inWords', 'answer in words'],
  [
    'ignore',
    `(?:(?:${QUESTION}|q|s|sr|sl|show|game|clue|category|item) ?)?(?:#|id|no|nr|n|num|number|numero|nummer)|index|(?:time|timer|tiempo|temps|zeit)(?: .*)?|zeitlimit|seconds|duration|(?:air ?)?date|daily double.*|dd|author|source|tags?|hint|media (?:kind|seconds)|pack (?:title|language)`,
  ],
  [
    'text',
    `(?:(?:the|your|quiz|trivia|la|texte? (?:de la|of the)|texto de la) )?(?:${QUESTION})(?: ?(?:text|title|stem|prompt|statement|name|content))?|q|clues?(?: text)?|prompt|stem|enunciado|enonce|intitule|pista|indice|aufgabe|fragestellung`,
  ],
  [
    'side',
    'front|back|terms?|definitions?|word|meaning|termino|definicion|terme|recto|verso|begriff|vorderseite|ruckseite',
  ],
  [
    'answer',
    `(?:(?:${RIGHT}) ?)?(?:${ANSWER})(?: ?(?:${POINTER}))?|(?:${RIGHT})(?: ?(?:${OPTION}|question|order|sequence))?(?: ?(?:${POINTER}))?|(?:${EITHER}) ?(?:${RIGHT})|key|clave|solutions?|solucion|lo(?:e)?sung|corrige|a|r`,
  ],
  [
    'decoys',
    `(?:${WRONG})(?: ?(?:${EITHER}))?|(?:${EITHER}) ?(?:${WRONG})|dis?tra[ck]t(?:or|eur)(?:s|es|en)?|decoys?|foils?|leurres?`,
  ],
  [
    'accept',
    `(?:also )?accept(?:ed|able)?(?: (?:${ANSWER}))?|(?:alt|alternate|alternative|other correct) (?:${ANSWER}|spellings?)|alias(?:es)?|synonyms?|(?:${ANSWER}) (?:aceptadas?|acceptees?)|auch richtig`,
  ],
  ['choice', `(?:(?:${ANSWER}|possible|multiple) )?(?:${OPTION})|possible (?:${ANSWER})`],
  [
    'category',
    'categor(?:y|ies|ie|ias?)(?: (?:name|title))?|cat|genre|genero|topic|subject|theme|tema|materia|asignatura|kategorie|thema|fach|rubrik|sujet|matiere|rubrique|chapter|section',
  ],
  ['difficulty', 'difficulty(?: level)?|diff|level|dificultad|nivel|difficulte|niveau|schwierigkeit(?:sgrad)?|stufe'],
  ['round', 'round(?: (?:name|number))?|rnd|ronda|manche|tour|runde'],
  [
    'value',
    '(?:(?:clue|point|dollar) )?values?|val|points?|pts|score|amount|dollars|money|price|valor|puntos|puntaje|valeur|wert|punkte',
  ],
  ['exact', 'exact(?: spelling| match)?|exacto|exakt'],
  [
    'note',
    `notes?|(?:(?:${ANSWER}) )?explanations?|feedback|comments?|rationale|fun fact|notas?|explicacion|comentarios?|explication|commentaire|remarque|erklae?rung|notiz|anmerkung|kommentar`,
  ],
  ['alt', 'alt(?: text)?|(?:media|image) (?:description|alt)'],
  ['media', '(?:image|img|picture|photo|media|audio|video|imagen|bild)(?: ?(?:url|link|file|path))?'],
];
const PATTERNS = NAMES.map(([meaning, names]) => ({ meaning, pattern: new RegExp(`^(?:${names})$`) }));
const LABELLED = [/^(.+?) #?([a-h]|\d\d?)(?: text)?$/, /^(.+?)(\d\d?)$/, /^(.+)([a-h])$/];
/** A heading in any language may number its choice. */
const ANY_LABEL = /(?<!\d)\d\d?(?!\d)|(?<= )[a-h]$/;
const ORDINALS = ['one|first', 'two|second', 'three|third', 'four|fourth'].map((word) => new RegExp(`\\b(${word})\\b`));
const SAYS_RIGHT = new RegExp(`(?:^|[ (])(?:${RIGHT})(?:$|[ )])`);
const MARKED = new RegExp(`\\((?:(${RIGHT})|${WRONG})\\)`);

const meaningOf = (name: string): Meaning | undefined => PATTERNS.find(({ pattern }) => pattern.test(name))?.meaning;

/** "rightAnswer" and "right_answer" are "right answer". */
const spaced = (heading: string): string => folded(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replaceAll('_', ' '));

export const saysRight = (heading: string): boolean => SAYS_RIGHT.test(spaced(heading));

/** "Answer 1 - max 75 characters" is "answer 1". */
function bareName(heading: string): string {
  const name = spaced(heading)
    .replace(/^\d\d?[.)] (?=\p{L})/u, '')
    .replace(/^'?(?:±|\+ ?\/? ?-)$/, 'tolerance')
    .replace(/\(([a-h\d])\)/, ' $1 ')
    .replace(/(?<=.)(?:[([]| [-–] (?=..)|: (?=..)).*/, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
  const place = ORDINALS.findIndex((ordinal) => ordinal.test(name));
  return place < 0 ? name : `${name.replace(ORDINALS[place] ?? '', '').trim()} ${place + 1}`;
}

function labelled(name: string): Omit<Heading, 'name'> | undefined {
  for (const pattern of LABELLED) {
    const [, stem = '', label] = pattern.exec(name) ?? [];
    const meaning = meaningOf(stem);
    if (meaning === 'answer' && !saysRight(stem) && (stem.length > 1 || /\d/.test(name))) {
      return { meaning: 'choice', label };
    }
    if (meaning === 'choice' || meaning === 'decoys' || meaning === 'accept') return { meaning, label };
  }
  return undefined;
}

function headingOf(cell: string): Heading {
  const name = cell.trim();
  if (!name) return { name, meaning: undefined, label: undefined };
  const short = name.slice(0, 120);
  const bare = bareName(short);
  const mark = MARKED.exec(folded(short));
  const meaning = meaningOf(bare);
  const found = (meaning ? undefined : labelled(bare)) ?? {
    meaning,
    label: meaning ? undefined : ANY_LABEL.exec(bare)?.[0],
  };
  if (mark && found.meaning === 'choice') return { name, meaning: mark[1] ? 'answer' : 'decoys', label: undefined };
  return { name, ...found };
}

export function headingsOf({ cells }: Row): Heading[] {
  const headings = cells.map(headingOf);
  const signs = cells.map((cell) => /^\(?([a-h\d])[.)]?$/i.exec(cell.trim())?.[1]?.toLowerCase());
  // "A" is the answer beside "Q", and a choice beside "B".
  const run = signs.includes('a') && signs.includes('b') ? /[a-h]/ : signs.includes('1') && signs.includes('2') && /\d/;
  return headings.map((heading, column) => {
    const label = signs[column];
    return run && label && run.test(label) ? { ...heading, meaning: 'choice', label } : heading;
  });
}

export function has(headings: Heading[], ...meanings: Meaning[]): boolean {
  return headings.some(({ meaning }) => meaning && meanings.includes(meaning));
}

/** "Step 1" or "Item A": a choice to put in order, or else a line of a worked solution. */
export const isStep = ({ name }: Heading): boolean =>
  /^(?:item|step) ?#?(?:[a-h]|\d\d?)$/.test(bareName(name.slice(0, 120)));

/** Whether the headings name both the questions and something to answer them with. */
export function isComplete(headings: Heading[]): boolean {
  const sides = headings.filter(({ meaning }) => meaning === 'text' || meaning === 'side').length;
  const hasAnswers = has(headings, 'answer', 'choice') || (has(headings, 'kind') && headings.some(isStep));
  return sides > 1 || (sides > 0 && hasAnswers);
}

function headerScore(row: Row, isFirst: boolean): number {
  const headings = headingsOf(row).filter(({ name }) => name);
  const known = headings.filter(({ meaning }) => meaning);
  const worded = new Set(known.filter(({ name }) => name.length > 2).map(({ meaning }) => meaning));
  const prose = headings.some(({ name, meaning }) => !meaning && (isAsked(name) || name.length > 40));
  if (prose && worded.size < 3) return 0;
  const varied = new Set(known.map(({ meaning }) => meaning)).size > 1;
  if (isComplete(headings) && (varied || isFirst)) return 100 + known.length;
  const named =
    worded.size > 1 || (isFirst && (worded.has('text') || (worded.has('answer') && !saysRight(row.cells.join(' ')))));
  return named ? known.length : 0;
}

/** "True" and "False" may be headings, but not if other rows have them too, beside texts of their own. */
function recurs(row: Row, rows: Row[]): boolean {
  const others = rows.filter(({ cells }) => `${cells}` !== `${row.cells}`);
  return headingsOf(row).some(
    ({ name, meaning }, column) => meaning && name.length > 2 && others.some((other) => cellAt(other, column) === name),
  );
}

/** The row of column headings, which may be below a title or instructions. */
export function findHeader(rows: Row[]): Row | undefined {
  const candidates = rows.slice(0, HEADER_WITHIN).filter(isFull);
  let found: { row: Row; score: number } | undefined;
  let seen = 0;
  for (const [place, row] of candidates.entries()) {
    seen += filled(row.cells).length;
    if (seen > MOST_CELLS && place > 2) break;
    const score = headerScore(row, place === 0);
    if (score > 0 && score < 100 && recurs(row, candidates)) continue;
    if (score > (found?.score ?? 0) && (score > 100 || place < 3)) found = { row, score };
    if (score > 100) break;
  }
  return found?.row;
}
