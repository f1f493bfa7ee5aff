import { messages } from '../../../message.ts';

/** The sheets and headings of a report's files. */
export default messages('formats.reports', {
  // Excel allows a sheet's name 31 characters, and none of \ / ? * : [ ]
  marksSheet: 'Marks',
  answersSheet: 'Answers',
  hardestSheet: 'Hardest questions',

  name: 'Name',
  role: 'Role',
  team: 'Team',
  score: 'Score',
  right: 'Right',
  asked: 'Asked',
  responseTo: 'Q{number}: {text}',
  markFor: 'Q{number} right',
  player: 'player',
  audience: 'audience',

  number: 'Number',
  category: 'Category',
  question: 'Question',
  answer: 'Answer',
  percentRight: '% right',
  // Stands in for a share, or for a response.
  nobodyTried: '(nobody tried)',
  mistakes: 'Commonest mistakes',
  mistake: '{response} ({count})',
});
