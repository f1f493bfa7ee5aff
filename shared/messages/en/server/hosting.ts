import { messages } from '../../message.ts';

/** Refusals that only one way of hosting gives: the first on AWS, and the others on a laptop. */
export default messages('hosting', {
  viewTooLarge: 'This view is too large for the socket. Poll for it.',
  uploadNotAllowed: 'This upload is not allowed, or has run out of time. Begin it again.',
  uploadWithoutFile: 'Send a multipart form with a `file`.',
});
