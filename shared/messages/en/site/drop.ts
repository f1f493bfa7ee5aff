import { phrases } from '../../message.ts';

/** Apart from the library's words because the landing page loads it too. */
export default phrases({
  dropHere: 'Drop your questions here',
});
