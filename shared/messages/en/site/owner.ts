import { phrases } from '../../message.ts';

export default phrases({
  forOwner: 'This page is the owner’s',
  ownerOnly: 'Only the owner can invite teachers.',
  notInLesson: 'It does not open in a lesson. The owner can open it on their own device.',
  home: 'Teacher’s home',

  title: 'Teachers',
  invite: 'Invite a teacher',
  aboutInviting:
    'Each teacher gets a link of their own, and needs no password or e-mail address. Their packs and classes are apart from yours.',
  name: 'Their name',
  makeLink: 'Make their link',
  invited: 'Invited teachers',
  nobody: 'Nobody yet. You are a teacher already, and need no invitation.',
  hasKey: 'Can sign in',
  withdrawn: 'Link withdrawn. Their work is kept.',

  linkFor: 'The link for {name}',
  handOn: 'Send it privately, or let them scan it. Whoever has this link can sign in as them.',
  done: 'Done',

  replace: 'New link',
  replaceFor: 'New link for {name}',
  askReplace: 'Make a new link for {name}?',
  replaceMeans: 'Their old link stops working, and every device is signed out. They keep their packs and classes.',
  restoreMeans: 'With it they can sign in again, and find their packs and classes as they left them.',
  confirmReplace: 'Make a new link',
  withdraw: 'Withdraw',
  withdrawFor: 'Withdraw the link for {name}',
  askWithdraw: 'Withdraw the link for {name}?',
  withdrawMeans: 'Every device is signed out. Their packs and classes are kept, and a new link brings them back.',
  confirmWithdraw: 'Withdraw the link',
});
