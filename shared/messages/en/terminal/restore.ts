import { phrases } from '../../message.ts';

export default phrases({
  usage: 'Usage: primetime restore URL FILE [--copies]',
  uploaded:
    'Uploaded {sent, plural, one {{sent} media file} other {{sent} media files}}, and found {found} already there.',
  // A column of ten characters, which `piece` or `keptPiece` follows.
  outcome: '{outcome, select, added {added} updated {updated} unchanged {unchanged} other {{outcome}}}',
  piece: '{kind, select, pack {pack "{title}"} other {tree "{title}"}}',
  keptPiece: `{kind, select,
    pack {pack "{title}": it differs on the site, and the site's version stays}
    other {tree "{title}": it differs on the site, and the site's version stays}}`,
  copyTitle: '{title} (from backup)',
  offerCopies: "To have the backup's versions as well, run it again with --copies.",
  stopped: 'The restore stopped, and is safe to run again. {cause}',
});
