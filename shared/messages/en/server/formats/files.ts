import { messages } from '../../../message.ts';

/** Importing and exporting a file of questions, whatever its format. */
export default messages('formats.files', {
  notFilledIn: 'It has no questions filled in.',
  tooManyQuestions: 'A pack holds at most {most, plural, one {# question} other {# questions}}. Split the file.',

  // `warning` is a whole sentence.
  atLine: 'Line {line}: {warning}',
  inSheet: 'Sheet "{sheet}": {warning}',
  moreWarnings: '{count, plural, one {There is # more warning.} other {There are # more warnings.}}',

  noQuestion: 'Skipped: it has no question.',
  noAnswer: 'Skipped: "{text}" has no answer.',
  total: 'Skipped: it is a total, not a question.',
  // `fault` is a sentence from `fields.ts`.
  badEssential:
    'Skipped: its {field, select, text {question} answer {answer} answers {right choices} kind {kind} other {choices}} cannot be used. {fault}',
  badExtra:
    'Kept, but its {field, select, kind {kind} tolerance {tolerance} answers {right choices} accept {other right answers} decoys {wrong answers} category {category} difficulty {difficulty} round {round} value {value} exact {exact} note {note} other {media}} cannot be used. {fault}',

  quizRounds:
    'Each round became a category, for the questions that had none. The Quiz asks them in your order, and boards are dealt from all of them.',

  untitledPack: 'My questions',
  exportedSheet: 'Questions',
});
