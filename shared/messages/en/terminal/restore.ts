import { phrases } from '../../message.ts';

export default phrases({
  usage: 'Usage: primetime restore URL FILE [--copies]',
  uploaded:
    'Uploaded {sent, plural, one {{sent} media file} other {{sent} media files}}, and found {found} already there.',
  // A column of ten characters, which the name of a pack, a tree, a matrix, a teacher or a class follows.
  outcome:
    '{outcome, select, added {added} updated {updated} unchanged {unchanged} skipped {left out} other {{outcome}}}',
  piece: '{kind, select, pack {pack "{title}"} matrix {matrix "{title}"} other {tree "{title}"}}',
  keptPiece: `{kind, select,
    pack {pack "{title}": it differs on the site, and the site's version stays}
    matrix {matrix "{title}": it differs on the site, and the site's version stays}
    other {tree "{title}": it differs on the site, and the site's version stays}}`,
  teacher: 'teacher "{name}"',
  schoolClass: 'class "{name}"',
  belongingsSkipped: 'Their packs, matrices and classes are left out too.',
  unfinished: 'The restore stopped before this class was finished.',
  siteTooOld:
    'The backup has teachers or classes, and the site runs a release that has neither. Update the site first.',
  noMatricesThere: 'The backup has matrices, and the site runs a release that has none. Update the site first.',
  copyTitle: '{title} (from backup)',
  offerCopies: "To have the backup's versions of those packs, trees and matrices as well, run it again with --copies.",
  stopped: 'The restore stopped, and is safe to run again. {cause}',
});
