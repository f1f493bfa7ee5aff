import { phrases } from '../../message.ts';

export default phrases({
  loading: 'Loading…',
});
