import { phrases } from '../../message.ts';

/** What follows a signed-in pupil from page to page, and into rooms. */
export default phrases({
  notYou: 'Not you?',
  back: 'Back to my page',
  joinAs: 'Join as <bdi>{name}</bdi>',
  notYourClass: 'Your pass is not for this game, so type your name.',
  seating: 'Finding a seat for <bdi>{name}</bdi>…',
});
