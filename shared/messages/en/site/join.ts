import { phrases } from '../../message.ts';

export default phrases({
  title: 'Join a game',
  heading: 'Join the show',
  asHost: 'Return as <bdi>the host</bdi>',
  asPlayer: 'Return as <bdi>{name}</bdi>',
  code: 'Room code',
  // Where to find the code.
  codeHint: 'On the big screen',
  name: 'Your name',
  noSeat: 'You can still answer every question from the audience.',
  audience: 'Join the audience',
  join: 'Join',
  seat: 'Take a seat on stage',
  wasYou: 'Were you playing as <bdi>{name}</bdi> on another device?',
  me: 'That’s me',
  reclaim: 'Take your seat back',
  welcome: 'Welcome back',
  screen: 'Use this device as a big screen',
});
