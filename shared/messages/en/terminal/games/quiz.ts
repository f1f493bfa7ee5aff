import { phrases } from '../../../message.ts';

export default phrases({
  rules: 'Everyone answers every question, round by round. A right answer gains its value.',
  round: 'Round {round} of {rounds}',
  titledRound: 'Round {round} of {rounds}: {title}',
  size: '{count, plural, one {# question} other {# questions}}',
  tieBreak: 'The lead is shared by {names}.',
  progress: 'Question {number} of {total}',
});
