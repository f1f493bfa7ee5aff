import { phrases } from '../../../../message.ts';

export default phrases({
  topPrize: 'Top prize',
  kbc: '₹5 crore',
  us: '$1 million',
  uk: '£1 million',
  time: 'Time to answer',
  seconds: '{seconds} s',
  noClock: 'No clock',
});
