import { phrases } from '../../../../message.ts';

/** The terminal writes amounts with this too. */
export default phrases({
  // A crore is ten million. `sign` is a minus, or nothing.
  crores: '{sign}₹{crores} crore',
});
