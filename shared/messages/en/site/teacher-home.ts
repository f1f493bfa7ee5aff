import { phrases } from '../../message.ts';

/** The teacher's home: their packs, classes and recent games. */
export default phrases({
  title: 'Teacher’s home',

  firstStep: 'First, make a class',
  whyAClass:
    'Paste your pupils’ names and print their passes. One click here then plays a pack with them or sets it as homework, and their marks go to a gradebook.',
  meanwhile: 'Until then, you can play any pack without a class.',
  makeClass: 'Make a class',

  classes: 'Classes',
  pupils: '{count, plural, one {# pupil} other {# pupils}}',
  newClass: 'New class',
  withClass: 'With class',
  noClass: 'No class',
  noMarksKept: 'No marks go to a gradebook. Choose a class to set homework.',
  noPupils: 'This class has no pupils yet. <link>Add them</link>',

  packs: 'Packs',
  addPacks: 'Add or edit packs',
  opensUsual: 'Play opens a {usual}. Other games are under “…”.',
  opensLast:
    'Play opens {game}, the last game set up for a class in this browser, or a {usual} if the pack does not suit it. Other games are under “…”.',
  find: 'Find a pack',
  noneFound: 'No pack has that in its title.',
  showAll: 'Show all {count, plural, one {# pack} other {# packs}}',
  questions: '{count, plural, one {# question} other {# questions}}',
  draft: 'Only in this browser',
  changed: 'Your changes are only in this browser.',
  save: 'Save to library',
  savePack: 'Save to library: {title}',
  saved:
    'Saved to the library.{unfinished, plural, =0 {} one { # unfinished question is still only in this browser.} other { # unfinished questions are still only in this browser.}}',
  builtIn: 'Built in',
  shared: 'Shared by a colleague',
  play: 'Play',
  playPack: 'Play {title}',
  setHomework: 'Set homework',
  setPack: 'Set homework: {title}',
  more: 'More ways to use {title}',
  withOptions: 'Homework with options',
  setDue: 'Set, due {when}',
  setNoDue: 'Set, with no due date',
  askAgain: 'Set {title} again?',
  againHint: '{name} already has homework of this title. If you set it again, each pupil has both.',
  again: 'Set it again',

  homework: 'Homework',
  currentFor: '{count, plural, =0 {Nothing is due} other {Now set}} for <bdi>{name}</bdi>',
  due: 'Due {when}',
  noDue: 'No due date',
  showAllHomework: 'Show all the homework',

  games: 'Recent games',
  noGames: 'A game that you open is listed here for {days, plural, one {# day} other {# days}}, with its report.',
  showAllGames: 'Show all {count, plural, one {# game} other {# games}}',
  room: 'Room',
  roomOf: 'Room {code}',
  report: 'Report',
  reportOf: 'Report of room {code}',
});
