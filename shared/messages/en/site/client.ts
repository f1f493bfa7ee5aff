import { phrases } from '../../message.ts';

/** What the API's client says when it has no problem from the server to pass on. */
export default phrases({
  offlineTitle: 'Offline',
  offline: 'The server cannot be reached. Check the connection.',
  tooLargeTitle: 'Too large',
  tooLarge: 'That is too large to send.',
  busyTitle: 'Busy',
  busy: 'The server is busy. Try again in a moment.',
  unexpectedTitle: 'Unexpected reply',
  unexpected: 'The server replied with status {status}.',
});
