import { phrases } from '../../message.ts';

export default phrases({
  ask: 'Share {title}?',
  anyonePlays:
    'Anyone who can reach this site will be able to play its {count, plural, one {# question} other {# questions}}.',
  answersShow:
    'Anyone can read a shared pack’s answers by playing it alone. Keep a test private: you can still host it.',
  empty: 'This pack has no finished questions, so there is nothing to share yet.',
  confirm: 'Share the pack',
});
