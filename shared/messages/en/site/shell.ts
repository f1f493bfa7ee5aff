import { phrases } from '../../message.ts';

/** What every page loads, so each word here counts against the join page's size budget. */
export default phrases({
  notFound: 'Page not found',
  nothingOn: 'Nothing on this channel',
  noPage: 'There is no page at this address.',
  home: 'Back to the start',
  failed: 'Something went wrong. Try again.',
  retrying: 'Still trying…',
  offline: 'No signal. Trying…',
  mute: 'Mute',
  tuning: 'Tuning in…',
  noSignal: 'No signal',
  noServer: 'The server cannot be reached. Check the connection: we will keep trying.',
  noPicture: 'We lost the picture',
  unloaded: 'Part of the site did not load. Check the connection.',
  pending: 'Loading…',
  cancel: 'Cancel',
  retry: 'Try again',
});
