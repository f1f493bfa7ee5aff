import { messages } from '../../../message.ts';

/** The headings of a gradebook's files. */
export default messages('gradebook', {
  marksSheet: 'Marks',
  topicsSheet: 'Topics',
  name: 'Name',
  overall: 'All',
  dated: '{date} {kind, select, game {Game} other {Homework}}: {title}',
  repeated: '{heading} ({count, number})',
  percent: '{heading}: % right',
  right: '{heading}: right',
  asked: '{heading}: asked',
  note: '{heading}: note',
  late: 'late',
  notStarted: 'not started',
  unfinished: 'unfinished',
});
