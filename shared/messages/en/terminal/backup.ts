import { phrases } from '../../message.ts';

/** What `primetime backup` says, and what can be wrong with a backup or its media. */
export default phrases({
  usage: 'Usage: primetime backup URL [FILE]',
  unreadable: '"{title}" could not be read. {cause}',
  missingMedia: 'Warning: "{title}" links to {path}, which the site does not have.',
  saved:
    'Saved {packs, plural, one {{packs} pack} other {{packs} packs}}, {trees, plural, one {{trees} tree} other {{trees} trees}} and {media, plural, one {{media} media file} other {{media} media files}} in {file}.',
  savedMatrices: 'It has {count, plural, one {# matrix} other {# matrices}} for 20 Questions too.',
  savedSchool:
    'It also has {teachers, plural, =0 {no invited teachers} one {# invited teacher} other {# invited teachers}} and {classes, plural, =0 {no classes} one {# class} other {# classes}}.',
  holdsPupils:
    "{file} holds pupils' names and marks, and is not encrypted. Keep it private, and delete it when it is no longer needed.",

  notWritten: '{file} was not written. {cause}',
  unusable: '{file} is not a usable backup. {cause}',
  tooManyFiles: 'It holds over {most, plural, one {# file} other {# files}}.',
  sameName: 'Two of its files have the same name.',
  otherFormat: 'Its format is "{format}", and this version reads {known}.',
  strayFile: '"{name}" is not a pack, a tree, a matrix, a teacher, a part of a class or a media file.',
  misplacedList: "A class's first part must have its list of pupils, and no other part may.",
  samePass: '{name} has the same pass as a pupil in another class.',
  missing: '{name} is missing.',
  empty: '{name} is empty.',
  tooLarge: '{name} is over the limit of {megabytes} MB.',
  damaged: '{name} is damaged: {cause}.',
  badChecksum: '{name} is damaged: it does not match its checksum.',
  invalid: '{name} is not valid. {cause}',

  badDownload: '{path} was answered with status {status} and {type}.',
  downloadTooLarge: '{path} is larger than an upload can be.',
  uploadRefused: 'The upload of {name} was refused with status {status}.',
  nameTaken: 'The site has another file named {name}.',
});
