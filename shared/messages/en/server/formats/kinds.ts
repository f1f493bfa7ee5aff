import { messages } from '../../../message.ts';

/** Kinds of question and tolerances, in files of any format. */
export default messages('formats.kinds', {
  allMustBePicked: 'Kept, with several right choices that must all be picked.',
  anyOneCounts:
    'Kept, but any one of its right choices counts: "{answer}" is offered, and the others are accepted when typed. To ask for all of them, give it the kind "several".',
  oneRightChoice: 'Kept as a question with one answer, since only one is marked as right.',
  nothingToOrder: 'Kept as a question with one answer, since it has no list to put in order.',
  nothingToPick: 'Kept as a question with one typed answer, since it has no choices to pick from.',
  kindAsTopic:
    'Kept as a question with one answer, since "{name}" may be its topic. If it is not, give it the kind "{kind}".',
  partedAtAnd: 'Kept, and its list was read as {items}. If "and" is part of an item, put semicolons between the items.',
  placesOrTexts: 'Kept, and "{key}" was taken to count its choices, though it could be their texts. Check it.',
  orderAsWritten: 'Kept, and its choices were taken to be in their right order. Check it.',
  partOrder: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has a right order that leaves out some choices.',
  unknownKind: 'The kind "{kind}" was not understood. The kinds are nearest, order and several.',
  takenAsUnit:
    '"{unit}" was taken to be a unit, and added to its answer like the others under Unit. Check that it is not a part of the course.',
  takenAsTopic:
    '"{unit}" was taken to be a part of the course, like the others under Unit. If it is a unit, write it in the answer.',
  badTolerance:
    'Kept, but its tolerance "{tolerance}" was not understood. Write an amount in the answer’s unit, such as 0.05, or a share, such as 2%.',
  unsureMark:
    'Kept, and its tolerance "{written}" was read as {tolerance}, though its mark may mean decimals or thousands. Check it.',
  marginAsTolerance:
    'Kept, and "{written}" was read as {answer} with a tolerance. If it means two answers, write them out, as in "3 and 5".',
  toleranceWithoutNumber: 'Kept, but without its tolerance, since its answer is not a number.',

  // Comments in an exported GIFT file.
  giftNearest: 'GIFT cannot ask for the nearest guess, so any answer within the tolerance is right.',
  giftTolerance: 'GIFT has no place for this question’s tolerance of {tolerance}.',
  giftLeftOut: 'GIFT has no place for these answers to this question: {answers}',

  // The blank template's examples. A row that still has one of these questions is not imported.
  typedExample: 'Example: What is the capital of Peru?',
  typedNote: 'Only Question and Answer are needed. These examples are not imported, so keep them or write over them.',
  toleranceExample: 'Example: How strong is gravity on Earth?',
  toleranceNote: 'Write the unit in the answer. Tolerance is an amount in that unit, or a share such as 2%.',
  nearestExample: 'Example: How many bones does an adult have?',
  nearestNote: 'The nearest guess wins.',
  orderExample: 'Example: Put these years in order, earliest first.',
  orderNote: 'Write the choices in their right order, and leave Answer empty.',
  severalExample: 'Example: Which of these are prime?',
  severalNote: 'Name every right choice in Answer. A player must pick all of them.',
});
