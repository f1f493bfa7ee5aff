import words from '../../messages/en/server/formats/kinds.ts';
import { say } from '../../messages/message.ts';
import { answerFrom } from '../../questions/kinds/in-words.ts';
import type { Question } from '../../questions/schema.ts';
import type { Row } from '../common/reading.ts';

const YEARS = ['1066', '1492', '1789', '1969'];
const PRIMES = ['11', '17'];

/** The rows of the blank template, which show how each kind of question is written. */
export const EXAMPLES: Question[] = [
  { text: say(words.typedExample()), answer: 'Lima', note: say(words.typedNote()) },
  { text: say(words.toleranceExample()), answer: '9.8 N/kg', tolerance: 0.05, note: say(words.toleranceNote()) },
  { text: say(words.nearestExample()), kind: 'nearest', answer: '206', note: say(words.nearestNote()) },
  {
    text: say(words.orderExample()),
    kind: 'order',
    answer: answerFrom(YEARS),
    choices: YEARS,
    note: say(words.orderNote()),
  },
  {
    text: say(words.severalExample()),
    kind: 'several',
    answer: answerFrom(PRIMES),
    choices: ['11', '15', '17', '21'],
    answers: PRIMES,
    note: say(words.severalNote()),
  },
];

const TEXTS = new Set(EXAMPLES.map(({ text }) => text));

export const isExample = ({ cells }: Row): boolean => cells.some((cell) => TEXTS.has(cell.trim()));
