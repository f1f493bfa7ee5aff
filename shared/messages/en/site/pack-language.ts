import { phrases } from '../../message.ts';

export default phrases({
  language: 'Language',
  hint: 'Answers are judged in it, and questions are read aloud in it.',
  thousands: 'In this language the answer {written} means {read}. For a decimal, write {decimal}.',
});
