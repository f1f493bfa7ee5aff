import { phrases } from '../../message.ts';

export default phrases({
  trees: '20 Questions trees',
  backstage: 'Backstage',
  about: 'A tree is what the computer knows. What one game teaches it, every room knows.',
  yourTrees: 'Your trees',
  frozen: 'Frozen',
  learning: 'Learning',

  newTree: 'New tree',
  title: 'Title',
  file: 'Tree file (optional)',
  // Q: and A: belong to the file's format, here and in the example.
  fileHint:
    'With no file, the tree knows only “computer”. In a file, Q: starts a question and A: a thing, and the yes-branch comes first:',
  fileExample: 'Q: Is it alive?\nA: cat\nA: spoon',
  fileChanged: 'That file has changed or moved. Choose it again.',
  create: 'Create tree',
  creating: 'Creating…',

  noTree: 'No such tree',
  noTreeWhy: 'This address names no tree on this server.',
  allTrees: 'All trees',
  record:
    '{things, plural, one {# thing} other {# things}}. The computer has {wins, plural, one {# win} other {# wins}} and {losses, plural, one {# loss} other {# losses}}.',
  isFrozen: 'Frozen: players cannot teach it.',
  isLearning: 'It learns from players.',
  isFull: 'Full: players cannot teach it until you prune it.',
  taught: 'Players have taught it {lessons, number} of at most {most, plural, one {# lesson} other {# lessons}}.',
  freeze: 'Freeze',
  unfreeze: 'Unfreeze',
  rename: 'Rename',
  download: 'Download',
  save: 'Save',

  delete: 'Delete',
  askDelete: 'Delete this tree?',
  deleteWhat:
    '“<bdi>{title}</bdi>” goes, with its {things, plural, one {# thing} other {# things}} and its record. Games that are using it end.',
  deleted: 'Deleted.',
  reset: 'Reset',
  askReset: 'Reset this tree?',
  resetWhat:
    '“<bdi>{title}</bdi>” is built in, so it goes back to how it came. Its lessons, your edits and its record go. Games that are using it end.',
  wasReset: 'The tree is as it came.',
  keepCopy: 'This cannot be undone. To keep a copy, cancel and choose Download.',

  browse: 'Browse',
  goToTop: 'Go to the top',
  atTop: 'This is the top of the tree.',
  path: 'Path from the top',
  hiddenSteps: '<link>The top</link> is {count, plural, one {# question} other {# questions}} above these.',
  node: '{kind, select, question {The computer asks} other {The computer guesses}}',
  taughtNode: '{kind, select, question {The computer asks} other {The computer guesses}} (taught {when})',
  yes: 'Yes',
  no: 'No',
  question: 'Question',
  thing: 'Thing',
  aThing: 'A thing',
  things: '{count, plural, one {# thing} other {# things}}',
  reword: 'Reword',

  removeThing: 'Remove this thing',
  removeBranch: '{side, select, yes {Remove Yes branch} other {Remove No branch}}',
  askRemove: 'Remove {count, plural, one {# thing} other {# things}}?',
  whatGoes: 'What goes',
  whatStays: 'What takes its place',
  theQuestion: 'The question “<bdi>{text}</bdi>”',
  thingBranch: '{side, select, yes {The Yes branch} other {The No branch}}: “<bdi>{text}</bdi>”',
  questionBranch:
    '{side, select, yes {The Yes branch} other {The No branch}}: “<bdi>{text}</bdi>” and all {count, plural, one {# thing} other {# things}} below it',
  cannotUndo: 'This changes the tree for every room, and cannot be undone.',
  branchChanged: 'That branch has just changed. Cancel, and look at it again.',
  remove: 'Remove',
  removed: 'Removed.',

  lessonsAndSearch: 'Lessons and search',
  searchLabel: 'Search questions and things',
  searchHint: 'Question or thing',
  search: 'Search',
  results: 'Search results',
  newest: 'Newest lessons',
  matches: '{count, plural, one {# match} other {# matches}}',
  someMatches: '{count, plural, one {# match} other {# matches}}, showing {first} to {last}',
  lessons:
    '{count, plural, =0 {0 lessons. Players teach one when they beat the computer.} one {# lesson} other {# lessons}}',
  someLessons: '{count, plural, one {# lesson} other {# lessons}}, showing {first} to {last}',
  // The reply to a question that a player taught, for the thing that they had in mind.
  lesson: '{side, select, yes {Yes} other {No}} for “<bdi>{thing}</bdi>”',
  aQuestion: 'A question, above {count, plural, one {# thing} other {# things}}',
  previous: 'Previous',
  next: 'Next',
});
