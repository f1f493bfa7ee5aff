import { phrases } from '../../message.ts';

/** What a matrix's page does not share with a tree's. */
export default phrases({
  heading: '20 Questions matrices',
  teachersOnly: 'Sign in to load a sheet of your own for 20 Questions.',
  fileHint:
    'Excel, ODS or CSV. Things go down the first column, and yes-or-no questions across the first row. Each cell has yes, no, a number from 0 to 1, or nothing:',
  // Commas part the cells.
  example: 'Thing,Is it a metal?,Is it a gas?\niron,yes,no\nneon,no,yes\nsilicon,0.5,no',
  loadedWithNotes: 'Loaded, with some notes',
  openIt: 'Open it',

  size: 'It has {questions, plural, one {# question} other {# questions}}, and has learned about {lessons, plural, one {# thing} other {# things}} from players.',
  isFull: 'Full: it learns no new thing until you remove one.',
  notYours: 'It is the owner’s. To change it, download it and load it as your own.',
  playIt: 'Play it',
  pickAThing: 'Pick a thing from the list to see its answer to each question, and to reword or remove it.',

  asItCame: 'As it came',
  taught: 'Taught by players, in {games, plural, one {# game} other {# games}}',
  played: 'Played in {games, plural, one {# game} other {# games}}',
  answers: 'Its answers',
  given: 'Came with',
  said: 'Players said',
  now: 'Now',
  blank: '–',
  rating: '{rating, number}',

  names: 'Its name. Part several with “ / ”, as in “lorry / truck”.',
  questionForAll: 'The question, for every thing',
  forget: 'Forget its games',
  askForget: 'Forget these games?',
  forgetWhat:
    '“<bdi>{name}</bdi>” stays, and its answers go back to how they were before {games, plural, one {# game} other {# games}}.',
  askRemove: 'Remove this thing?',
  removeWhat:
    '“<bdi>{name}</bdi>” goes, with all its answers. Players can teach it again, unless you freeze the matrix.',
  cannotUndo: 'This changes the matrix for every room, and cannot be undone.',
});
