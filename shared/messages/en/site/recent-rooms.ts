import { phrases } from '../../message.ts';

/** Apart from the report's words because the landing page loads them. */
export default phrases({
  heading: 'Your rooms and reports ({count})',
  open: 'Open',
  openRoom: 'Open room {code}',
  report: 'Report',
  reportOf: 'Report of room {code}',
});
