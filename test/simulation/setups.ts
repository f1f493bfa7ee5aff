import { pick, type Random } from '../../shared/core/random.ts';

/** A room of each game, with options drawn at random. Two rooms race to teach one tree, and two one matrix. */
export function drawSetups(random: Random, tree: string, matrix: string) {
  const oneOf = (...values) => pick(random, values);
  const quiz = () => ({
    answerSeconds: oneOf(0, 3, 3, 5),
    penalties: oneOf(true, false),
    teams: oneOf(0, 2),
    judging: oneOf('auto', 'auto', 'host'),
    playAlongSeconds: oneOf(0, 2, 2),
    minutes: oneOf(0, 0, 1),
  });
  const presented = (...paces) => ({ ...quiz(), pace: oneOf(...paces), showStandings: oneOf(true, false) });
  const wheel = { spins: oneOf(2, 8), answering: oneOf('turns', 'turns', 'everyone', 'everyone', 'aloud') };
  const straightQuiz = {
    answering: oneOf('everyone', 'everyone', 'everyone', 'aloud'),
    order: oneOf('pack', 'shuffled'),
    questions: oneOf(3, 12),
    speed: oneOf(true, false),
  };
  const jeopardy = {
    answering: oneOf('turns', 'everyone', 'buzzer', 'turns', 'everyone', 'buzzer', 'aloud'),
    dailyDoubles: oneOf('double', 'wager'),
    typingSeconds: oneOf(0, 4, 4),
    roundSeconds: oneOf(0, 15, 15),
    finalSeconds: oneOf(0, 4, 4),
  };
  return [
    { game: 'wheel', options: { ...presented('players', 'players', 'host'), ...wheel } },
    { game: 'jeopardy', options: { ...presented('players', 'players', 'host'), ...jeopardy } },
    { game: 'millionaire', options: quiz() },
    { game: 'quiz', options: { ...presented('host', 'auto'), ...straightQuiz } },
    {
      game: 'high-low',
      options: { mode: oneOf('duel', 'predict'), draws: oneOf(0, 10), answerSeconds: oneOf(0, 3, 3) },
    },
    { game: 'twenty-questions', options: { tree } },
    { game: 'twenty-questions', options: { tree } },
    { game: 'twenty-questions', options: { matrix } },
    { game: 'twenty-questions', options: { matrix } },
  ];
}
