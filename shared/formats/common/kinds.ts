// What other people's files call the kinds of question, and what it means when they mark several choices as right.
import words from '../../messages/en/server/formats/kinds.ts';
import type { Message } from '../../messages/message.ts';
import type { KindName } from '../../questions/kinds/list.ts';
import type { Draft, Fault } from './reading.ts';
import { excerpt, filled, folded } from './rows.ts';

/** `one` is a choice of which a player picks one, and `plain` any other question that needs no kind. */
type Named = KindName | 'one' | 'plain';

const TIE_BREAK = 'tiebreak(?:er)?|desempate|stichfrage|subsidiaire';
/** Each name is in lower case, with nothing but its letters. */
const NAMES: Record<Named, string> = {
  nearest: `(?:nearest|closest)(?:wins|number|guess|answer)?|estimat(?:e|ion)|guesstimate|estimacion|schatz(?:en|frage|ung)|${TIE_BREAK}`,
  order:
    '(?:re|putin)?order(?:ing)?|sequenc(?:e|ing)|sort(?:ing)?|rank(?:ing)?|puzzle|jumble|orden(?:ar)?|ordre|reihenfolge|sortieren',
  several:
    'several(?:answers|right)?|check(?:box(?:es)?)|multi(?:ple)?(?:select(?:ion)?|responses?|answers?|correct)|(?:select|check|tick|choose)all(?:thatapply)?|msq|mrq|varias(?:respuestas)?|plusieurs(?:reponses)?|mehrfach(?:aus)?wahl',
  one: '(?:multi(?:ple)?|single)choice|single(?:select|answer)?|mcq?|radio|dropdown|quiz|qcm|opcionmultiple|choixmultiples?',
  plain:
    'true(?:or)?false|tf|boolean|yesno|(?:free)?text|typed|number|numeric(?:al)?|quantity|normal|standard|multiple',
};
const whole = (names: string): RegExp => new RegExp(`^(?:${names})(?:questions?|quiz)?$`);
const PATTERNS = Object.entries(NAMES).map(([named, names]) => ({ named: named as Named, pattern: whole(names) }));
const TIE_BREAKS = whole(TIE_BREAK);
const ASKS_FOR_ALL = /\ball that apply|\b(?:select|choose|tick|check|pick|mark|which) (?:all|every|both|two|three)\b/i;
const ASKS_FOR_ORDER =
  /\b(?:(?:re)?(?:order|arrange)|(?:sort|rank)(?! of)|(?:in|correct|right) sequence|sequence the\w*|chronological\w*|\w+est (?:first|to)|first to last|ordena?|ordre|reihenfolge)\b/i;
/** These name a kind on some quiz site, but in a teacher's own file they are as often a topic or a sort of riddle. */
const TOPICS = whole('sequenc(?:e|ing)|sort(?:ing)?|rank(?:ing)?|ordering|puzzle|jumble|estima[tc]ion');
const ARROW = /→|-+>| > /;

const lettersOf = (name: string): string => folded(name.slice(0, 60)).replace(/[^a-z]/g, '');

export function namedBy(name = ''): Named | undefined {
  const letters = lettersOf(name);
  return letters ? PATTERNS.find(({ pattern }) => pattern.test(letters))?.named : undefined;
}

export function kindNamed(name: string | undefined): KindName | undefined {
  const named = namedBy(name);
  return named === 'one' || named === 'plain' ? undefined : named;
}

/** Whether the name may be the question's topic, since neither its text nor its answer shows that it is a kind. */
export function mayBeTopic(name: string, { text = '', answer = '' }: Draft): boolean {
  const showsOrder = kindNamed(name) === 'order' && (ASKS_FOR_ORDER.test(text) || ARROW.test(answer));
  return TOPICS.test(lettersOf(name)) && !showsOrder;
}

export const namesTieBreak = (name: string): boolean => TIE_BREAKS.test(lettersOf(name));

/** A question's answers, or why it has none. `doubt` is a warning for a question that is kept. */
export type Answers = Pick<Draft, 'kind' | 'answer' | 'answers' | 'accept' | 'decoys' | 'choices' | 'tolerance'> & {
  fault?: Fault | undefined;
  doubt?: Message | undefined;
};

/** A question that is true or false, from the word or the letter that says which. */
export function trueOrFalseBy(verdict: string): Answers {
  return { answer: /^t/i.test(verdict) ? 'True' : 'False', choices: ['True', 'False'] };
}

interface Marked {
  text: string;
  choices: string[];
  /** The choices that the file names, in the order that it names them. */
  right: string[];
  named: Named | undefined;
}

/**
 * The answers of a question with choices. Several right choices must all be picked, unless the file is one in which
 * a player picks one.
 */
export function answersAmong({ text, choices: written, right, named }: Marked): Answers {
  const choices = filled(written);
  // With no kind named, a key that has every choice, such as "C, A, B", is an order if the question asks for one.
  const isOrder = named ? named === 'order' : right.length === choices.length && ASKS_FOR_ORDER.test(text);
  if (isOrder) {
    if (right.length === 0) return { kind: 'order', choices };
    return right.length === choices.length ? { kind: 'order', choices: right } : { fault: words.partOrder };
  }
  const [answer = '', ...others] = new Set(right);
  const isAsked = named === 'several' || ASKS_FOR_ALL.test(text);
  if (others.length === 0) return { answer, choices };
  if (isAsked || named !== 'one') {
    return { kind: 'several', choices, answers: right, doubt: isAsked ? undefined : words.allMustBePicked() };
  }
  const offered = choices.filter((choice) => !others.includes(choice));
  return { answer, accept: others, choices: offered, doubt: words.anyOneCounts({ answer: excerpt(answer) }) };
}

/** The first of these that a text has is what parts its items, or else commas do. One inside 1,000 parts nothing. */
const LIST_MARKS = [/\n/, /\|/, /;/, ARROW];
const COMMA = /,(?!\d{3}\b)/;
const AND = / (?:and|&) /;

/**
 * The items of a list that is written on one line, such as "2, 3 and 5" or "Mercury > Venus". `isWhole` knows the items
 * that an "and" does not part. Without it only the last item is parted, since "Trinidad and Tobago" is one.
 */
export function itemsIn(text: string, isWhole?: (item: string) => boolean): string[] {
  const mark = LIST_MARKS.find((one) => one.test(text));
  const items = filled(text.split(mark ?? COMMA, 100)).map((item) => item.trim());
  if (mark) return items;
  return items.flatMap((item, place) => {
    if (place > 0 && item.startsWith('and ')) return item.slice('and '.length);
    return (isWhole?.(item) ?? place < items.length - 1) ? item : item.split(AND, 100);
  });
}
