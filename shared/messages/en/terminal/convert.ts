import { phrases } from '../../message.ts';

export default phrases({
  oneFile: 'Name one file to convert. Try "primetime convert --help".',
  emptyOut: '--out needs the name of a file.',
  unknownExtension: 'Say which format {file} is with --to: {formats}.',
  unknownFormat: '--to takes {formats}, not "{format}".',
  badFlag: '--{flag}: {fault}',
  guessed: '{refusal} The guess was --columns {columns}',
  sameFile: '{file} is the file being read. Give --out another name.',
  notText: 'A workbook is not text. Name a file with --out.',
  tooLarge: '{file} is larger than {megabytes} MB. Split it.',
  warningAt: 'Line {line}: {warning}',
  // `cause` is the operating system's own account.
  cannotRead: 'Cannot read {file}: {cause}.',
  cannotWrite: 'Cannot write {file}: {cause}.',
  cannotPrint: 'Cannot write the output: {cause}.',
});
