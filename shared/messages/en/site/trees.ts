import { phrases } from '../../message.ts';

/** The pages of trees, and what those of matrices share with them. A `shelf` is `trees` or `matrices`. */
export default phrases({
  heading: '20 Questions matrices and trees',
  home: 'Teacher’s home',
  ownerOnly: 'Only the owner can manage the 20 Questions trees.',
  about:
    '{shelf, select, trees {A tree is the classic game: one path of questions leads to each thing. What one game teaches it, every room knows.} other {A matrix is what the guesser knows: a sheet of things by questions. It learns a little from every game.}}',
  yours: '{shelf, select, trees {Your trees} other {Your matrices}}',
  frozen: 'Frozen',
  learning: 'Learning',

  newOne: '{shelf, select, trees {New tree} other {New matrix}}',
  title: 'Title',
  file: '{shelf, select, trees {Tree file (optional)} other {Sheet}}',
  // Q: and A: belong to the file's format, here and in the example.
  fileHint:
    'With no file, the tree knows only “computer”. In a file, Q: starts a question and A: a thing, and the yes-branch comes first:',
  fileExample: 'Q: Is it alive?\nA: cat\nA: spoon',
  fileChanged: 'That file has changed or moved. Choose it again.',
  create: '{shelf, select, trees {Create tree} other {Create matrix}}',
  creating: 'Creating…',

  missing: '{shelf, select, trees {No such tree} other {No such matrix}}',
  missingWhy:
    '{shelf, select, trees {This address names no tree on this server.} other {This address names no matrix on this server.}}',
  all: '{shelf, select, trees {All trees} other {All matrices}}',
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
  askDelete: '{shelf, select, trees {Delete this tree?} other {Delete this matrix?}}',
  deleteWhat:
    '“<bdi>{title}</bdi>” goes, with its {things, plural, one {# thing} other {# things}} and its record. Games that are using it end.',
  deleted: 'Deleted.',
  reset: 'Reset',
  askReset: '{shelf, select, trees {Reset this tree?} other {Reset this matrix?}}',
  resetWhat:
    '“<bdi>{title}</bdi>” is built in, so it goes back to how it came. Its lessons, your edits and its record go. Games that are using it end.',
  wasReset: '{shelf, select, trees {The tree is as it came.} other {The matrix is as it came.}}',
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
  searchLabel: '{shelf, select, trees {Search questions and things} other {Search things}}',
  searchHint: '{shelf, select, trees {Question or thing} other {Thing}}',
  search: 'Search',
  results: 'Search results',
  newest: '{shelf, select, trees {Newest lessons} other {Things, newest lessons first}}',
  matches: '{count, plural, one {# match} other {# matches}}',
  someMatches: '{count, plural, one {# match} other {# matches}}, showing {first} to {last}',
  lessons:
    '{count, plural, =0 {0 lessons. Players teach one when they beat the computer.} one {# lesson} other {# lessons}}',
  someThings: '{count, plural, one {# thing} other {# things}}, showing {first} to {last}',
  someLessons: '{count, plural, one {# lesson} other {# lessons}}, showing {first} to {last}',
  // The reply to a question that a player taught, for the thing that they had in mind.
  lesson: '{side, select, yes {Yes} other {No}} for “<bdi>{thing}</bdi>”',
  aQuestion: 'A question, above {count, plural, one {# thing} other {# things}}',
  previous: 'Previous',
  next: 'Next',
});
