import { phrases } from '../../message.ts';

/** Each game's title, by its kind. They are apart from the games' other words because every phone loads them. */
export default phrases({
  wheel: 'Wheel of Jeopardy',
  jeopardy: 'Jeopardy',
  millionaire: 'Millionaire',
  'high-low': 'High or Low',
  'twenty-questions': '20 Questions',
});
