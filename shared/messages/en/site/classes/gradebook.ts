import { phrases } from '../../../message.ts';

/** A class's marks: the grid, the charts and each pupil's page. */
export default phrases({
  sections: 'This class',
  marks: 'Marks',
  topics: 'Topics',
  weeks: 'Weeks',
  pupils: 'Pupils',
  setHomework: 'Set homework',
  download: 'Download {format, select, csv {CSV} other {xlsx}}',
  fileName: '{name} marks.{format}',
  noPupils: 'This class has no pupils yet.',
  noMarks: 'No marks yet. Play a game with this class or set it homework, and the marks will come here.',

  byColumn: 'Marks, newest first',
  byTopic: 'Topics, weakest first',
  order: 'Order of pupils',
  asListed: 'Class list',
  lowestFirst: 'Lowest first',
  pupil: 'Pupil',
  overall: 'Overall',
  wholeClass: 'Whole class',
  homework: 'Homework',
  toMatch: '⚠ {count, number} to match',
  showAll: 'Show all {count, number}',
  tally: '{right, number} of {asked, number} right',
  partDone: '{asked, number}/{total, number} done',
  late: 'late',
  notStarted: 'not started',
  nothingToDo: 'nothing to do',
  noMark: 'No mark',
  key: 'Key',
  band: '{band, select, strong {{strong}% or more} fair {{fair}% or more} other {Under {fair}%}}',
  noMarkKey: '– Absent or not asked, which is not a zero',
  howMarked:
    'A mark is the share of first answers that were right. Overall counts every question that the pupil answered.',

  overWeeks: 'Each topic over the weeks',
  allTopics: 'All topics',
  weeksHint: 'The weakest topics come first. Homework counts in the week when it was set.',
  figures: 'Week by week',
  weekOf: 'Week of {day}',
  chartOfOne: '{mark}, in the week of {day}',
  chart: 'From {firstMark} in the week of {firstDay} to {mark} in the week of {day}',

  overTime: 'Marks over time',
  noMarksFor: 'No marks yet.',
  stillWrong: 'Still gets wrong',
  nothingWrong: 'Nothing at present.',
  practice: 'Practice',
  practised:
    '{asked, plural, =0 {Has not practised yet.} one {# answer in practice, {right, number} right.} other {# answers in practice, {right, number} right.}} Practice never changes a mark.',
});
