import { messages } from '../../../message.ts';

/** The headings of a gradebook's files. */
export default messages('gradebook', {
  marksSheet: 'Marks',
  topicsSheet: 'Topics',
  name: 'Name',
  overall: 'All',
  dated: '{date} {title}',
  percent: '{heading}: % right',
  right: '{heading}: right',
  asked: '{heading}: asked',
  note: '{heading}: note',
  late: 'late',
  unfinished: 'unfinished',
});
