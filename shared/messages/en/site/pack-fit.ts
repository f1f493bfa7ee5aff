import { phrases } from '../../message.ts';

export default phrases({
  questions: '{count, plural, one {# question} other {# questions}}',
  // `title` is a game's.
  upTo: '{title}, for up to {count, plural, one {# player} other {# players}}',
  uses: '{title} uses {count, number}',
  leftOut: 'Why some are left out',
  // Before a game's reasons.
  gameLabel: '{title}:',
  needs: '{title} needs {count, plural, one {# more question} other {# more questions}}',
  tooLarge: 'Over {size} kB: each game draws on a random part.',
});
