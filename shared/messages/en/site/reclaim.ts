import { phrases } from '../../message.ts';

/** A player asks the host to move their seat, or their place in the audience, to a new device. */
export default phrases({
  heading: 'Show this to the host',
  explanation:
    'When the host types it, <bdi>{name}</bdi>’s place and score move to this device. Show it to nobody else.',
  waiting: 'Waiting for the host…',
  otherName: 'Use another name',
});
