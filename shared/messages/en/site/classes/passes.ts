import { phrases } from '../../../message.ts';

/** The cards on which pupils' passes are printed. */
export default phrases({
  title: 'Passes',
  about:
    'Print these, cut them out and give each pupil their own. They are kept only in this tab, until you close it or press Done. A lost pass can be replaced.',
  notProjected:
    'Anybody who sees a pass can use it, so do not show them on the projector. They print without being shown.',
  localOnly: 'The address on these cards works only on this computer. For phones, serve Primetime on your network.',
  print: '{count, plural, one {Print the pass} other {Print # passes}}',
  show: 'Show the passes',
  hide: 'Hide the passes',
  done: 'Done',
  askDone: 'Have you printed them?',
  doneHint: 'They cannot be shown again. The passes go on working.',
  forget: 'Yes, put them away',
  none: 'A pass is shown only when it is new. To print one again, give the pupil a new pass.',
  toPupils: 'Go to the pupils',
  waiting: '{count, plural, one {A new pass is} other {# new passes are}} waiting to be printed.',
  toPasses: 'Go to the passes',

  inClass: '<bdi>{name}</bdi> · Primetime',
  // The pass follows, on a line of its own.
  goTo: 'Scan, or go to <strong>{address}</strong> and type',
  keepSecret: 'This pass is yours alone. Keep it safe.',
});
