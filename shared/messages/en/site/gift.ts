import { phrases } from '../../message.ts';

export default phrases({
  give: 'Give {title} to a colleague',
  about: 'A teacher on this site who opens the secret link gets a copy of their own. Your pack does not become public.',
  changesNotGiven: 'This browser has changes to it that are not saved to the library. A copy will not have those.',
  hasLink: 'This pack has a link. It cannot be shown again, and stops working if you replace it.',
  withdrawn: 'The link no longer works.',
  make: 'Make a link',
  replace: 'Replace the link',
  withdraw: 'Withdraw the link',
  askWithdraw: 'Withdraw the link?',
  withdrawMeans: 'It stops working for good. Copies that were already made stay with your colleagues.',
  confirmWithdraw: 'Withdraw it',
  close: 'Close',

  title: 'A pack from a colleague',
  signInFirst: 'A colleague has given you a pack. Sign in, and it is copied into your library.',
  copied: 'It’s yours',
  yours:
    '“<bdi>{title}</bdi>” has been copied into your library, with its {count, plural, one {# question} other {# questions}}. Your changes will not affect your colleague’s pack.',
  already: 'You already have this',
  earlier:
    'This link has already put “<bdi>{title}</bdi>” in your library. A fresh copy goes beside it, and is your colleague’s pack as it is now.',
  fresh: 'Take a fresh copy',
  library: 'Your library',
  edit: 'Edit it',
  notCopied: 'The pack was not copied',
  deadLink: 'The link is incomplete, or has been withdrawn or replaced. Ask your colleague for a new one.',
  copyDeleted: 'The copy that was made here has since been deleted.',
  retry: 'Try again',
});
