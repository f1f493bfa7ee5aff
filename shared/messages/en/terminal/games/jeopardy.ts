import { phrases } from '../../../message.ts';

export default phrases({
  rules: 'Pick a category, then a card. In your turn, start typing in time and you get longer to finish.',
  firstRound: 'Round one',
  secondRound: 'Double Jeopardy',
  final: 'Final Jeopardy. The category is {category}.',
  buzzFor: 'Buzz for {name}',
  waitForBuzzers: 'Wait for the buzzers to open…',
  buzzNow: 'Buzz now!',
  tooEarly: 'Too early!',
  waitingForBuzz: 'Waiting for the quickest buzz…',
  buzzed: '{name} buzzes first.',
});
