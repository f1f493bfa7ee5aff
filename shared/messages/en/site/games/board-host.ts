import { phrases } from '../../../message.ts';

/** What only the big screen shows of a game with a board: the room's answers, and the host's controls. */
export default phrases({
  room: 'How the room answered',
  others: 'Other answers',
  none: 'No answer',
  right: 'Right',

  wagers: 'The wagers',
  keypad: 'Keypad',
  erase: 'Delete the last digit',
  // In place of a wager that the room has already, and keeps secret.
  isIn: '✓ In',
  nothingToRisk: 'Nothing to risk',
  outOfRange: '{name} may wager from {min} to {max}.',
  // The button that leads on.
  wagerLeast: 'Wager {points}',
  nextWager: 'Next wager',
  showQuestion: 'Show the question',

  // For a presenter's clicker, which has only these two buttons.
  clicker: 'Forward opens it. Back lights another.',
  arrowClicker: '→ opens it. ← lights another. Press ↓ to move with all four arrows.',
});
