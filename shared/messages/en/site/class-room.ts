import { phrases } from '../../message.ts';

/** What set-up and the lobby say about a room that is opened for a class. */
export default phrases({
  withClass: 'With a class',
  noClass: 'No class, and no gradebook',
  classOfSize: '{name} ({size, number})',
  marksGoTo: 'Marks go to the gradebook of <bdi>{name}</bdi>.',
  audienceToo: 'Pupils in the audience are marked too.',
  crowded:
    'This class has more pupils than the {seats, plural, one {# seat} other {# seats}}. Turn the audience on under More options, so that the rest can answer.',
  howToJoin:
    'Tap <strong>Join the game</strong> on your own page, or scan the code and type your name as it is on the class list.',
});
