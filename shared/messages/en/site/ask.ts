import { phrases } from '../../message.ts';

/** A dialog that asks before it acts. */
export default phrases({
  save: 'Save',
});
