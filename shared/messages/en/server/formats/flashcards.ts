import { messages } from '../../../message.ts';

/** Reading cards with two sides. `side` is what parts the sides of a card, and `card` what parts the cards. */
export default messages('formats.flashcards', {
  parted:
    'Read as flashcards, their sides parted by {side, select, tab {a tab} comma {a comma} semicolon {a semicolon} other {"{sideMark}"}}.',
  partedInOneLine:
    'Read as flashcards, their sides parted by {side, select, tab {a tab} comma {a comma} semicolon {a semicolon} other {"{sideMark}"}}, and the cards by {card, select, tab {a tab} comma {a comma} semicolon {a semicolon} other {"{cardMark}"}}.',
  partedAtFirst:
    'It has {side, select, tab {a tab} comma {a comma} semicolon {a semicolon} other {"{sideMark}"}} more than once, and was parted at the first.',
  maybeHeading: 'If "{text}" is a heading, delete that card.',
  answerByAsking:
    'The {turned, select, yes {first} other {second}} side of each card was taken as the answer, as the other asks a question.',
  answerByLength:
    'The {turned, select, yes {first} other {second}} side of each card was taken as the answer, as it is mostly no longer than the other.',
  continued: 'It has no tab, so it was joined to the card above.',
  attachment: 'Its picture or sound was left out.',
  moreFields: 'Only its first two fields were read.',
  heading: 'Skipped: it is a heading.',
  oneSide: 'Skipped: "{text}" has only one side.',
  brokenGaps: 'Skipped: its cloze gaps are unclosed, or one is inside another.',
  tooManyGaps: 'Skipped: it has more than {most, plural, one {# cloze gap} other {# cloze gaps}}.',
  imageOcclusion: 'Skipped: no game can ask an image occlusion.',
});
