import { messages } from '../../message.ts';

/** What can be wrong with a backup of a teacher or a class, and what a restore has to say of one. */
export default messages('backups', {
  badHash: 'That is not the hash of a key or a pass.',
  badTeacherId: "That is not an invited teacher's id.",
  alikePupils: 'Two pupils have the same id, name or pass.',
  badPlaces: 'The work does not fit its questions: a place is out of range, out of order or repeated.',
  badMarks: 'A player needs one mark for each question: 1, 0 or a space.',
  badHeading: 'The heading does not fit its sheet: its kind, its size or the place of a ruling is wrong.',
  workOnGame: 'Only homework has work.',
  teacherFirst: 'That belongs to a teacher whom the site does not have. Restore the teacher first.',
  passTaken: 'The pass of {name} belongs to another pupil on this site.',

  nameStays: 'It is called "{name}" on the site, and that name stays.',
  keyStays: `{state, select,
    withdrawn {Their key was withdrawn on the site, and stays withdrawn.}
    other {Their key differs on the site, and the site's stays.}}`,
  classBack: 'It had been deleted, and is back.',
  lapsed:
    'It was last used over {most, plural, one {# day} other {# days}} ago, so it is erased again in {left, plural, one {# day} other {# days}} unless somebody uses it.',
  pupilsBack: 'Deleted since the backup, and back with no pass until they are given a new one: {names}.',
  passesStay: "The pass differs on the site, and the site's stays: {names}.",
  namesStay: "The name differs on the site, and the site's stays: {names}.",
  namesTaken: 'Left out with their marks, because another pupil on the site has the name: {names}.',
  classFull:
    'Left out with their marks, because a class has at most {most, plural, one {# pupil} other {# pupils}}: {names}.',
  columnBack: '"{title}" had been deleted, and is back.',
  gradebookFull:
    '"{title}" is left out, because a gradebook has at most {most, plural, one {# column} other {# columns}}.',
  otherColumn: '"{title}" is left out, because the site has other questions under its id.',
  columnStays: `"{title}" differs on the site, and the site's changes stay.`,
  workStays: `Work on "{title}" differs on the site, and the site's answers stay: {names}.`,
  practiceStays: "Practice differs on the site, and the site's answers stay: {names}.",
});
