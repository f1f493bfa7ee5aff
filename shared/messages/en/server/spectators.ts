import { messages } from '../../message.ts';

/** Why somebody who has a seat has no part in the game. */
export default messages('spectators', {
  duel: 'A duel is for two players.',
  duelBegun: 'The duel had already begun.',
  tieBreak: 'A tie-break is for those who share the lead.',
  solo: 'This game is for one player at a time.',
  fewQuestions:
    'The pack has enough questions for {count, plural, one {# player} other {# players}}. Others play only if some are left.',
  noTime: 'The time ran out before everybody had had a run.',
});
