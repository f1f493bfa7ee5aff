import { phrases } from '../../message.ts';

/** What every phone in a room loads, whatever the game. */
export default phrases({
  tuning: 'Tuning in',
  code: 'Room <strong>{code}</strong>',
  fullScreen: 'Full screen',
  paused: '<strong>Paused</strong> Every clock has stopped.',
  joined: 'You’re in!',
  begins: '<strong>{title}</strong> begins when the host is ready.',
  team: 'Your team <bdi>{name}</bdi>',
  mates: 'Your teammates',
  others: 'Other contestants',
  // A bot's skill, beside its name.
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
  moved: 'That player is no longer on this device.',
  cutOff: 'The game moved on before that was sent. The rest of the typing is ignored.',
  notUndone: 'The game had moved on, so nothing was undone.',
  // A move counted although its time-out had been shown. A call is "higher" or "lower".
  ownInTime:
    '{move, select, answer {Your answer was in time} wager {Your wager was in time} buzz {Your buzz was in time} call {Your call was in time} other {Your move was in time}}',
  inTime:
    '{move, select, answer {{name}’s answer was in time} wager {{name}’s wager was in time} buzz {{name}’s buzz was in time} call {{name}’s call was in time} other {{name}’s move was in time}}',
});
