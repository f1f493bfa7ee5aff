import { phrases } from '../../message.ts';

export default phrases({
  waiting: 'Loading…',
});
