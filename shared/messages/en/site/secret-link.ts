import { phrases } from '../../message.ts';

export default phrases({
  link: 'The link',
  copy: 'Copy the link',
  copied: 'Copied.',
  copyByHand: 'This browser would not copy it. Show the link, and copy it from there.',
  show: 'Show link and QR code',
  hide: 'Hide link and QR code',
  localOnly: 'This link works only on this computer.',
  onlyNow: 'Once you close this, the link cannot be shown again. You can make a new one.',
});
