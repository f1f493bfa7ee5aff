import { phrases } from '../../../message.ts';

export default phrases({
  rules: 'One player thinks of a thing, and I try to guess it.',
  changed: 'My tree has just changed, so I need to know more about "{thing}".',
  question: 'Question {number}: {question}',
  hintGiven: 'Hint: yes for {yes}, no for {no}.',
  guess: 'My guess: {thing}. Am I right?',
  guessed: 'I guessed it!',
  stumped: 'You beat me.',
  learned: 'Thank you. I will know that next time.',
  knew: 'You beat me, though I knew that one.',
  astray: 'Our ways parted at this question: {question}',
  replies:
    '{said, select, yes {You said yes.} no {You said no.} other {You were unsure.}} {expected, select, yes {For "{thing}" I expected yes.} other {For "{thing}" I expected no.}}',
  // Why it learned nothing.
  frozen: 'My tree is frozen, so I cannot learn anything new.',
  full: 'My tree is full, so I cannot learn more until its owner prunes it.',
  enough: 'I have had all the lessons I can take, until my owner removes some.',
  deleted: 'My owner has just deleted this tree, or reset it.',
  removed: 'My owner has already removed that lesson.',
  record: 'My record: {wins} won, {losses} lost.',
  askThing: 'What was it? (Just Enter keeps your secret.)',
  askQuestion: 'Type a yes/no question that tells "{thing}" from "{guess}".',
  askReply: 'And what is the answer for "{thing}"?',
  yes: 'Yes',
  no: 'No',
  probably: 'Probably',
  unsure: 'Unsure',
  'probably-not': 'Probably not',
  back: 'Back',
  hint: 'Hint',
});
