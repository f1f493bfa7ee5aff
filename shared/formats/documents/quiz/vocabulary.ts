// The words and signs that give a line of a quiz its part. A label in another language is known by its place instead.
import { withoutAccents } from '../../../core/without-accents.ts';
import { isAsked } from '../../common/rows.ts';

export type Field = 'answer' | 'note' | 'accept' | 'decoys' | 'category' | 'difficulty' | 'value';
/** `choices` only announces them, and `aside` is what a game has no use for. */
export type Label = Field | 'question' | 'choices' | 'aside';

const ANSWER =
  'answers?|ans|solution|respuesta|reponse|antwort|losung|resposta|risposta|antwoord|jawaban|odpowiedz|cevap|ответ|відповідь|答案|答|正解|答え|정답|الاجابة|الجواب|תשובה|उत्तर';
const RIGHT = 'correcte?|right|correct[ao]|corr?ett?a|bonne|richtige?|juiste|poprawna|dogru|правильныи|正确|参考';
const NAMES: Record<Label, string> = {
  question:
    'question|ques|pregunta|frage|pergunta|questao|domanda|vraag|clue|riddle|(?:bonus|tie.?break(?:er)?)(?: question)?|вопрос|问题|問題|题目|[qpf]',
  answer: `(?:(?:the|show|view|see|reveal|final) )?(?:(?:${RIGHT}) ?)?(?:${ANSWER}|response)(?: (?:${RIGHT}|is))?|(?:${RIGHT})(?: (?:option|choice))?|key|r`,
  note: 'explanation|notes?|feedback|rationale|reason(?:ing)?|why|fun fact|explicacion|explication|erklarung|explicacao|spiegazione|пояснение|объяснение|解析|解説',
  accept: '(?:also )?accept(?:ed|able)?(?: answers?)?',
  decoys: '(?:wrong|incorrect)(?: answers?)?|distractors?|decoys?',
  category: 'category|topic|subject|categoria|tema|categorie|theme|kategorie|thema|тема',
  difficulty: 'difficulty(?: level)?|level|dificultad|difficulte|schwierigkeit',
  value: 'value|points?|pts|marks?',
  choices: '(?:answer )?(?:options|choices)|opciones|choix|optionen|alternativas|варианты(?: ответов)?|选项',
  aside:
    'hint|tip|source|ref(?:erence)?s?|tags?|type|author|name|date|class|score|instructions?|directions|total|word bank',
};
const LABELS = Object.entries(NAMES).map(([label, names]) => [label as Label, new RegExp(`^(?:${names})$`)] as const);

export function labelNamed(words: string): Label | undefined {
  const name = (/^[ -~]*$/.test(words) ? words.toLowerCase() : withoutAccents(words).normalize()).trim();
  return LABELS.find(([, pattern]) => pattern.test(name))?.[0];
}

const KEY_TITLE =
  /\b(?:answer ?(?:key|sheet)|(?<!short |long )answers|(?<!and )solutions|key(?! [a-z]+$)|mark(?:ing)? scheme|respuestas|soluciones|reponses|corrige|antworten|losungen|gabarito|respostas|risposte|antwoorden)\b|ответы|ключ|答案|解答/;

/** Whether a heading says that the answers follow. */
export function namesKey(text: string): boolean {
  return text.length < 60 && !asks(text) && (KEY_TITLE.test(withoutAccents(text)) || labelNamed(text) === 'answer');
}

/** "Round 2" is numbered, but is no question. */
export const PART = /^(?:round|part|section|chapter|unit|level|ronda|parte|runde|teil|manche|partie|раунд|часть)\b/i;

const ALPHABETS = [
  ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j'],
  [...'абвгде'],
  [...'αβγδε'],
  [...'أبجد'],
  [...'אבגדה'],
  [...'कखगघ'],
  [...'アイウエオ'],
  [...'①②③④⑤⑥'],
];
const PLACES = new Map(ALPHABETS.flatMap((letters) => letters.map((letter, place) => [letter, place + 1] as const)));

/** A pattern for the letter of a choice. */
export const LETTER = `[${[...PLACES.keys()].join('')}ａ-ｆ]`;

/** From 1, for A. */
export function placeOf(letter: string): number | undefined {
  return PLACES.get(letter.toLowerCase()) ?? PLACES.get(letter.normalize('NFKC').toLowerCase());
}

export const TICKS = '✅✔✓☑☒';

/** Whether a text has a question mark or a blank to fill in. */
export function asks(text: string): boolean {
  return isAsked(text) || text.includes('___');
}
