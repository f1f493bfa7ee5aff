import { phrases } from '../../../../message.ts';

export default phrases({
  spins: 'Spins in each round',
  time: 'Time to answer',
  seconds: '{seconds} s',
  untimed: 'No clock',
  dailyDoubles: 'Daily Doubles',
  on: 'On',
  off: 'Off',
});
