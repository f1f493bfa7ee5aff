import { phrases } from '../../../../message.ts';

export default phrases({
  tree: 'Tree of questions',
  frozen: 'This tree is frozen: it plays, but does not learn.',
  shared: 'Every room shares this tree. What you teach it, the next game knows.',
});
