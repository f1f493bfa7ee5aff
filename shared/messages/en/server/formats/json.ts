import { messages } from '../../../message.ts';

/** Reading questions from JSON. The words in quotation marks name fields of the file. */
export default messages('formats.json', {
  noQuestions: 'No questions were found in this JSON. Each needs a "question" and an "answer".',
  otherVersion: 'This pack is in the format {found}. Only {readable} can be read.',
  tooDeep: 'The JSON is nested more than {most, plural, one {# level} other {# levels}} deep.',

  outOfPlace: 'The JSON is broken here: something is missing or out of place.',
  badQuote:
    'The JSON is broken here: a comma or double quote is missing, or a quote or backslash in a text needs a backslash before it.',
  givenTwice: 'The JSON is broken here: "{field}" is given twice.',
  unclosed: 'The JSON is broken here: a closing brace is missing.',
  endsTooSoon: 'The JSON is broken here: it ends too soon.',

  brokenQuestion: 'Skipped: the JSON of this question is broken.',
  noQuestion: 'Skipped: an entry has no question.',
  tooManyChoices: 'Skipped: it has more than {most, plural, one {# choice} other {# choices}}.',
  unmarked: 'Skipped: it does not say which choice is right.',
  notAChoice: 'Skipped: its answer, "{answer}", is not one of its choices.',
  unknownField: '"{field}" is not a field of a question.',
  pictureLeftOut: 'Kept, but without its picture, which has no https address.',

  cluesAsAnswers: 'Each "answer" was taken to be the clue, and each "question" its response.',
  allRight: 'Everything listed under "answers" was taken to be a right answer.',
  placesAlone: 'The answers look like the places of choices, but no "choices" were found. Check them.',
  countedFrom: 'The right choice is given as a number, and {first} was taken to be the first.',
  // Follows `countedFrom`.
  unsettled: 'The file does not settle this, so check the answers.',
  textOrPlace: 'The right choice was read as its text, but it could be its place. Check the answers.',
});
