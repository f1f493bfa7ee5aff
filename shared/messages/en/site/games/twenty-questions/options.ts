import { phrases } from '../../../../message.ts';

/** A `way` is `matrix` or `tree`. */
export default phrases({
  whatItKnows: 'What the machine knows',
  way: '{way, select, matrix {The guesser} other {Classic trees}}',
  choice: '{way, select, matrix {{title}} other {{title} (tree)}}',
  about:
    '{way, select, matrix {It has 20 turns, and forgives a wrong reply. One player thinks, and the others race it.} other {It follows one path of questions to one guess. One player plays.}}',
  frozen: 'It is frozen: it plays, but does not learn.',
  shared: 'What one game teaches it, every room knows.',
  addOwn: 'Add a sheet of your own',
});
