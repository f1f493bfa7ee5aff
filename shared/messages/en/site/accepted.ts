import { phrases } from '../../message.ts';

/** Adding the answers that the host accepted to the pack that was played. */
export default phrases({
  heading: 'Answers that you accepted',
  offer:
    'Add them to “<bdi>{title}</bdi>” {place, select, browser {in this browser} other {in the library}}, and the judge will take them next time.',
  teachersCopy:
    'This pack is built in, or could not be found. Save a copy with these answers, and the judge will take them when you play the copy.',
  guestsCopy:
    'This browser does not have the pack. If it is yours, open this report where you keep it. Or save a copy of the questions that were asked, and the judge will take these answers when you play that.',
  answer: 'Answer: <answer></answer>',
  add: '{count, plural, =0 {Add to the pack} one {Add # answer to the pack} other {Add # answers to the pack}}',
  saveCopy: '{count, plural, =0 {Save a copy} one {Save a copy with # answer} other {Save a copy with # answers}}',

  added:
    '{count, plural, =0 {Nothing was added} one {# answer was added} other {# answers were added}} to “<bdi>{title}</bdi>” {place, select, browser {in this browser} library {in the library} other {in the library, and to its draft in this browser}}.',
  copied:
    '“<bdi>{title}</bdi>” is saved in this browser, with {count, plural, one {# answer} other {# answers}} added.',
  openEditor: 'Open it in the editor',
  full: '{count, plural, one {# answer does} other {# answers do}} not fit: a question may have 50 other right answers.',
  changed:
    '{count, plural, one {# answer is left out, because its question has} other {# answers are left out, because their questions have}} been changed or deleted since the game.',
  deleted: 'That pack has just been deleted. Reload this page to save a copy.',
});
