import { phrases } from '../../../message.ts';

/** 20 Questions with a matrix. */
export default phrases({
  thinks: '{name} thinks of a thing.',
  thinksOfTopic: '{name} thinks of a thing from "{topic}".',
  question: 'Turn {number} of {most}, {suspects, plural, one {# suspect} other {# suspects}}: {prompt}',
  guess: 'Turn {number} of {most}. My guess: {prompt}. Am I right?',
  lastReply: '{prompt} — {reply}',

  askGuess: 'Can you guess it first? Type a guess, and press Enter.',
  rivalGuesses: '{name} guesses',
  hasGuess: '{name} guesses "{thing}".',
  right: 'Right',
  wrong: 'Wrong',
  wrongGuesses: 'It is not: {things}.',
  namedFirst: '{name} beat me to it, with "{thing}".',

  didYouMean: 'I already know these. Is it one of them?',
  isNew: 'No, "{thing}" is new',
  itWas: 'It was "{thing}".',
  notLearned: `{why, select,
    frozen {My matrix is frozen, so I learned nothing.}
    full {My matrix is full, so I cannot learn a new thing until its owner removes some.}
    other {My owner has just deleted this matrix, or reset it.}}`,
  narrowed: 'My suspects, turn by turn: {counts}.',
  disagreed: 'We disagreed on: {question}',
  replies: '  You said: {said}. I expected: {expected}.',
});
