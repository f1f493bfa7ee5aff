import { phrases } from '../../message.ts';

/** The fields for a homework's due date. */
export default phrases({
  due: 'When it is due',
  hasDue: 'Has a due date',
  date: 'Due on',
  time: 'At',
  lateIsTaken: 'Later work is still taken, and marked late.',
  past: 'That time has passed, so any work from now on is marked late.',
});
