import { phrases } from '../../message.ts';

export default phrases({
  howToJoin: 'How to join',
  // The room's code follows, on a line of its own.
  goTo: 'Scan, or go to <strong>{address}</strong> and enter',
  localOnly: 'This address works only on this computer. For phones, serve Primetime on your network.',
  qrCode: 'QR code of {address}',
});
