import { phrases } from '../../../../message.ts';

export default phrases({
  deck: 'Deck',
  discards: 'Discards',
  highCard: 'High card',
  // The opponent of somebody who duels alone.
  house: 'The house',
  drawNumber: 'Draw {draw, number}',
  drawNumberOf: 'Draw {draw, number} of {draws, number}',
  dealing: 'Dealing…',
  reshuffle: 'Reshuffle!',
  reshuffling: 'Every card goes back into the deck.',

  duelRule: 'The higher card wins',
  callRule: 'Call the second card',
  aces: '{aces, select, low {Aces are low.} other {Aces are high.}} Equal ranks go by suit: spades, hearts, diamonds, clubs.',
  higherOrLower: 'Higher or lower?',
  // `card`, `winner` and `loser` are the names of cards.
  toBeat: 'The card to beat is the {card}.',
  beats: '{winner} beats {loser}.',
  beatsOnSuit: '{winner} beats {loser} on suit.',
  scores: '{name} scores!',
  houseScores: 'The house scores!',
  result: '{call, select, higher {Higher!} other {Lower!}}',
  tally: '{right} of {count} called it.',
  odds: '<span>The odds were</span> <b>{higher} higher</b><bar></bar> <b>{lower} lower</b>',

  // What is in `<kbd>` is a key to press, and is not translated.
  draw: 'Draw <kbd>D</kbd>',
  callHigher: 'Higher <kbd>H</kbd>',
  callLower: 'Lower <kbd>L</kbd>',
  yourCall: 'Your call',
  callOf: '{name}’s call',
  callNow: '<bdi>{name}</bdi>, your call',
  youCalled: '{call, select, higher {You called higher.} other {You called lower.}}',
  calledIt: 'You called it! +1',
  madeNoCall: 'You made no call.',
  callsIn: '{made} of {count, plural, one {# call is} other {# calls are}} in.',
  othersCalling: 'The card turns when all the calls are in.',
  waitingFor: 'Waiting for {names}.',

  // Where each player's call stands.
  ready: 'Ready',
  thinking: 'Thinking…',
  sealed: 'Sealed',
  secretCall: 'Secret',
  noCall: 'No call',
  higher: 'Higher',
  lower: 'Lower',

  houseWins: 'The house wins',
  houseWinsSpoken: 'The house wins.',
  // `score` is `count` as the scoreboard writes it.
  points: '{count, plural, one {{score} point} other {{score} points}}',
});
