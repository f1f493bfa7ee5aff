import { phrases } from '../../../message.ts';

/** Making a class, and keeping its list of pupils. */
export default phrases({
  title: 'Class',
  home: 'Teacher’s home',
  noClass: 'This class did not open',
  tryAgain: 'Try again',
  namesHidden: 'This is a classroom computer, so the class may be able to see it.',
  showNames: 'Show names and marks',

  newClass: 'New class',
  className: 'Class name',
  create: 'Make the class',
  keptFor: 'A class that is not used for {days, number} days is erased, with its pupils and their marks.',

  addPupils: 'Add pupils',
  addThem: '{count, plural, =0 {Add pupils} one {Add # pupil} other {Add # pupils}}',
  paste: 'Paste or type the names',
  pasteExample: 'One on each line, or cells copied from a sheet',
  addToList: 'Add to the list',
  chooseFile: 'Choose a file',
  formats: 'A file can be xlsx, ods, CSV or text. Only the names are kept, and first names are enough.',
  reading: 'Reading the list…',
  fileTooLarge:
    'That is over {megabytes, number} MB, which is far more than a class list. Copy the names and paste them.',
  fileUnreadable: 'That file could not be opened. Choose it again, or copy the names and paste them.',
  namesRead: '{count, plural, one {# name was} other {# names were}} added to the list.',
  toSave: '{count, plural, one {# pupil} other {# pupils}}, not yet saved',
  turn: 'Swap forenames and surnames',
  clear: 'Clear the list',
  askClear: 'Clear the list?',
  clearHint: 'These names have not been saved.',
  nameNumber: 'Pupil {number}',
  removeNumber: 'Take pupil {number} off the list',
  fault:
    '{fault, select, twice {This name is on the list twice. Add an initial to tell them apart.} inClass {The class has a pupil of this name. Add an initial to tell them apart.} other {A name has at most {most, number} characters.}}',
  mendFirst: 'Change the names that are marked, and try again.',
  tooMany: 'A class holds at most {most, number} pupils. Take {over, number} off the list.',
  nobodyToAdd: 'Paste or type at least one name.',

  pupils: '{count, plural, =0 {No pupils yet} one {# pupil} other {# pupils}}',
  rename: 'Rename',
  renamePupil: 'Rename {name}',
  pupilName: 'Name',
  newPass: 'New pass',
  newPassFor: 'New pass for {name}',
  askNewPass: 'Give {name} a new pass?',
  newPassHint: 'The old pass stops working at once, on every device. Their marks and homework stay.',
  newPasses: 'New passes for everybody',
  askNewPasses: 'Give everybody a new pass?',
  newPassesHint: 'Every old pass stops working at once, on every device. Marks and homework stay.',
  replace: 'Replace',
  delete: 'Delete',
  deletePupil: 'Delete {name}',
  askDelete: 'Delete {name}?',
  deletePupilHint:
    'This erases all their marks, homework and practice, and their pass stops working. It cannot be undone.',
  pupilInRooms:
    'Rooms of the last {days, number} days keep their name until you delete those rooms. If they are in a game that is on, they stay in it until the host removes them.',
  erasePupil: 'Erase the pupil',
  thisClass: 'This class',
  renameClass: 'Rename the class',
  deleteClass: 'Delete the class',
  deleteClassHint:
    'This erases its pupils, its homework and all its marks, and every pass stops working. It cannot be undone.',
  classInRooms:
    'Rooms of the last {days, number} days keep the pupils’ names until you delete those rooms. A pupil in a game that is on stays in it until the host removes them.',
  eraseClass: 'Erase the class',
  erased: '{name} has been erased.',
});
