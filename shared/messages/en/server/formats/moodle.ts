import { messages } from '../../../message.ts';

/** Reading GIFT and Moodle XML. A skipped question is named by its text, if it has one. */
export default messages('formats.moodle', {
  noQuestions:
    'This XML file has no Moodle questions. Export them as Moodle XML or QTI 1.2, or save them as xlsx or CSV.',
  doctype: 'This XML file has a DOCTYPE with entities or an outside address, which is not allowed.',
  cutShort: 'The file is cut short, so questions may be missing.',

  unaskable:
    'Skipped: {hasText, select, yes {"{text}"} other {it}} is {kind, select, essay {an essay question} description {a description without answers} matching {a matching question} cloze {a cloze question (embedded answers)} calculated {a calculated question} dragAndDrop {a drag and drop question} missingWords {a select missing words question} other {a question of the kind "{name}"}}, which no game can ask.',
  unmarked: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has no answer marked as right.',
  mediaChoices: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has pictures or clips for choices.',
  twinChoices:
    'Skipped: {hasText, select, yes {"{text}"} other {it}} has a wrong choice that reads like the right one.',
  notANumber:
    'Skipped: {hasText, select, yes {"{text}"} other {it}} is a numerical question whose answer is not a number.',
  tooManyAnswers: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has more answers than a game can hold.',
  unclosedTag: 'Skipped: {hasText, select, yes {"{text}"} other {it}} is cut short, or has a tag that is not closed.',
  noType: 'Skipped: {hasText, select, yes {"{text}"} other {it}} does not say what type it is.',
  unsignedAnswer: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has an answer with no = or ~ before it.',
  loneBrace: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has a brace without its pair.',

  inQuestion: 'The question is "{text}".',
  partialCredit: 'Kept, but games give no partial credit, so {answers} will count as wrong.',
  wildcard: 'Kept, but the wildcard * was left out of "{answer}".',
  oneTolerance: 'Kept, but a question has one tolerance, so all of its answers have {tolerance}.',
  pictureLeftOut: 'Kept, but its picture was left out. Add it in the editor.',
  mediaLeftOut: 'Kept, but a picture or clip was left out. Add it in the editor.',
  signInAnswer: 'Kept, but an = or ~ was taken to start another answer. Write \\= or \\~ if it is text.',
  bracesAsAnswer: 'Kept, but the words in braces were taken to be its answer.',
});
