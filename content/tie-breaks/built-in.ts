import type { OwnQuestion } from '../../shared/room/state/state.ts';

// Few people know these exactly, and none of them will change. Each answer is a whole number with no separator or unit,
// so it reads the same in any pack's language.
const FACTS: [text: string, answer: number, note: string][] = [
  ['How many seconds are there in a week?', 604800, '60 × 60 × 24 × 7.'],
  ['How many hours are there in a leap year?', 8784, '366 days of 24 hours.'],
  ['How many metres long is a marathon?', 42195, 'That is 26 miles and 385 yards.'],
  [
    'How many squares of any size are there on a chessboard?',
    204,
    'There are 64 small ones, 49 of the next size, and so on.',
  ],
  ['What do all the numbers from 1 to 200 add up to?', 20100, 'They make 100 pairs that each come to 201.'],
  ['How many spots are there on a full double-six set of dominoes?', 168, 'The 28 tiles have six each, on average.'],
  ['In how many different orders can eight people stand in a queue?', 40320, '8 × 7 × 6 × 5 × 4 × 3 × 2.'],
  ['How many prime numbers are there below 2000?', 303, 'The last of them is 1999.'],
  ['How many days did the twentieth century last, from 1901 to 2000?', 36525, 'It had 25 leap years.'],
  ['How many inches are there in a mile?', 63360, 'A mile is 5280 feet.'],
  [
    'How many presents are given in all in the song “The Twelve Days of Christmas”?',
    364,
    'Each day repeats the earlier ones.',
  ],
  ['How many sonnets are in Shakespeare’s collection of 1609?', 154, 'Nearly all of them have fourteen lines.'],
  ['How many metres tall is the Burj Khalifa in Dubai?', 828, 'It opened in 2010.'],
  ['How many metres long was the Titanic?', 269, 'That is more than two and a half football pitches.'],
  [
    'For how many minutes did Yuri Gagarin’s space flight last, by the official count?',
    108,
    'He went round the Earth once, in 1961.',
  ],
  ['How many Earth days does Mars take to go round the Sun?', 687, 'That is nearly two of our years.'],
  ['How many kilometres is it round the equator?', 40075, 'The way round through the poles is a little shorter.'],
  ['At how many degrees Celsius does gold melt?', 1064, 'Silver melts about a hundred degrees sooner.'],
  ['How many squares are there on a Scrabble board?', 225, 'It is 15 by 15.'],
  [
    'How many different five-card hands can be dealt from a pack of 52?',
    2598960,
    'Only four of them are royal flushes.',
  ],
];

export const TIE_BREAKS: OwnQuestion[] = FACTS.map(([text, answer, note]) => ({
  text,
  kind: 'nearest',
  answer: String(answer),
  note,
}));
