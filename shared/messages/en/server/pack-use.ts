import { messages } from '../../message.ts';

/** How many of a pack's questions a game uses, and why it leaves out the others. */
export default messages('packUse', {
  all: '{total, plural, one {Uses its one question.} other {Uses all # questions.}}',
  some: 'Uses {count, number} of {total, plural, one {# question} other {# questions}}.',
  atMost: 'Uses at most {count, number} of {total, plural, one {# question} other {# questions}}.',
  eachPlayer: 'Uses up to {count, number} of {total, plural, one {# question} other {# questions}} for each player.',

  repeated: '{count, plural, one {# repeats another question.} other {# repeat other questions.}}',
  spare: 'A game has no room for {count, plural, one {the other one} other {the other #}}.',
  tooFewForRoundTwo: '{count, plural, one {# is} other {# are}} left over, and a second round needs {fewest}.',
  spareFinal: '{count, plural, one {# is a spare Final} other {# are spare Finals}}: a game has only one.',
  noFinal: '{count, plural, one {# is} other {# are}} for Final, which this game does not have.',
  spins:
    '{count, plural, one {# is} other {# are}} out of reach of {spins, plural, one {# spin} other {# spins}} a round.',
  trueOrFalse: '{count, plural, one {# is} other {# are}} true or false, and this game needs four choices.',
  otherKind:
    '{count, plural, one {# asks} other {# ask}} for a guess, an order or several choices, and this game needs one right choice of four.',
  tooFewChoices: '{count, plural, one {# has} other {# have}} too few wrong answers to make four choices.',

  spinsMayEnd: 'A round ends after {spins, plural, one {# spin} other {# spins}}, even with questions left.',
  clockMayEnd: 'A round ends when its time is up, even with questions left.',
});
