import { phrases } from '../../message.ts';

/** Setting homework, and changing it straight afterwards. */
export default phrases({
  title: 'Set homework',
  needsClass: 'Homework needs a class',
  whyNeedsClass: 'Make one from a list of your pupils’ names, and then come back.',
  makeClass: 'Make a class',

  class: 'Class',
  chooseClass: 'Choose a class',
  pack: 'Pack',
  choosePack: 'Choose a pack',
  packOfSize: '{title} ({size, number})',
  name: 'Title that pupils see',
  count: 'How many questions',
  countHint: 'The pack has {size, number}. If you set fewer, they are picked at random.',
  choices: 'A question with listed wrong answers',
  asChoices: 'Multiple choice',
  typed: 'Typed answer',
  send: 'Set homework',

  setMissed: 'Set what each pupil missed',
  missedHint: 'As homework, each pupil gets what they missed, and anyone who was away gets it all.',
  isSet: 'Homework set',
  done: '<bdi>{title}</bdi> is set',
  setFor: 'Set for <bdi>{name}</bdi>: {count, plural, one {# question} other {# questions}}.',
  missedSetFor: 'Set for <bdi>{name}</bdi>: each pupil gets what they missed.',
  due: 'Due {when}.',
  noDue: 'It has no due date.',
  whereFound: 'Pupils find it on their own page, which their pass opens.',
  gradebook: 'Open the gradebook',
  another: 'Set another',

  changeDue: 'Change due date',
  whenDue: 'When is it due?',
  takeBack: 'Take it back',
  askTakeBack: 'Take this homework back?',
  takeBackHint: 'It leaves the pupils’ pages and the gradebook, with any answers that they have given.',
  takenBack: 'The homework is taken back.',
});
