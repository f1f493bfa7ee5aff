import { phrases } from '../../../message.ts';

export default phrases({
  rules: 'Think of a thing, and I will try to guess it.',
  question: 'Question {number}: {question}',
  hintGiven: 'Hint: yes for {yes}, no for {no}.',
  guess: 'My guess: {thing}. Am I right?',
  guessed: 'I guessed it!',
  stumped: 'You beat me.',
  learned: 'Thank you. I will know that next time.',
  knew: 'You beat me, though I knew that one.',
  record: 'My record: {wins} won, {losses} lost.',
  askThing: 'What was it? (Just Enter keeps your secret.)',
  askQuestion: 'Type a yes/no question that tells "{thing}" from "{guess}".',
  askReply: 'And what is the answer for "{thing}"?',
  yes: 'Yes',
  no: 'No',
  unsure: 'Unsure',
  back: 'Back',
  hint: 'Hint',
});
