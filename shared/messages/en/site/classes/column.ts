import { phrases } from '../../../message.ts';

/** One game or homework in the gradebook. */
export default phrases({
  set: 'Set {when}',
  due: 'Due {when}',
  noDue: 'No due date',
  change: '{kind, select, game {Rename} other {Change title or due date}}',
  title: 'Title',
  report: 'Open the report',
  reportHint:
    'Rule on answers in the game’s report, and the marks here follow. A report is kept for {days, number} days.',
  reportGone: 'The game’s report was kept for {days, number} days. Its marks stay here.',
  delete: '{kind, select, game {Delete this game} other {Delete this homework}}',
  askDelete: 'Delete {title}?',
  deleteHint:
    '{kind, select, game {This erases the game’s marks from the gradebook.} other {This takes the homework from every pupil, and erases their answers and marks.}} It cannot be undone.',
  erase: 'Erase it',

  progress: 'Who has done it',
  stage: '{stage, select, waiting {Not started} started {Started} other {Finished}} ({count, number})',

  questions: 'Questions',
  noQuestions: 'No question has been answered.',
  rulingHint: 'Open a question to accept or reject its answers. A ruling holds for every equal answer, now and later.',
  nearMisses: '{count, plural, one {# near miss} other {# near misses}}',
  gaveUp: 'Gave up: {names}',
  unanswered: 'Nobody has answered yet',
  ruled: '{right, select, true {Accepted} other {Rejected}}, for {count, plural, one {# pupil} other {# pupils}}.',

  players: 'Who was who',
  playersHint: 'A player’s marks go to the pupil who is chosen here.',
  unmatched:
    '{count, plural, one {# player is} other {# players are}} not matched, so their marks are not in the gradebook yet.',
  noPlayers: 'Nobody played.',
  choose: 'Choose a pupil…',
  nobody: 'Nobody in this class',
  taken: '{name} (already matched)',
  save: 'Save',
  isSaved: 'Saved',
  askSecond: 'Was {player} also {name}?',
  secondHint:
    '{name} is already matched to {count, plural, one {the player} other {the players}} {others}. With this match too, {name} gets each question that {count, plural, one {either player} other {any of these players}} got right.',
  second: 'Match this player too',
  matched: 'Saved.',
});
