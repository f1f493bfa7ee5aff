import { BUILT_IN_MATRICES } from '../../content/matrices/built-in.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { range, share } from '../../shared/core/lists.ts';
import { afterGame, matrixOf, relearned } from '../../shared/games/twenty-questions/knowledge.ts';
import { answerFor } from '../../shared/games/twenty-questions/matrix.ts';
import { knowledgeOf, plainPlayer, playGuesser, replyFor } from '../support/matrices.ts';
import { seeded } from '../support/random.ts';
import { Scene } from '../support/scene.ts';
import { median, millisecondsOf } from './measure.ts';

const random = seeded(1);
const everyday = BUILT_IN_MATRICES.get('everyday').knowledge();
const EVERYDAY = matrixOf(everyday);
const percent = (part) => `${(100 * part).toFixed(1)}%`;

/** The engine's whole decision for each reply, with the matrix in memory as a warm instance has it. */
function timeMoves(name, matrix) {
  const times = range(30).flatMap((game) => {
    const scene = new Scene('twenty-questions', { options: { matrix: name }, seed: game + 1 });
    scene.matrix = matrix;
    const taken = [];
    for (scene.start(); ['ask', 'guess'].includes(scene.game.phase); ) {
      const reply = replyFor(matrix, matrix.things[game * 20], scene.game);
      taken.push(millisecondsOf(() => scene.act('p1', 'tree-guess', { reply })));
    }
    return taken;
  });
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  return {
    matrix: name,
    moves: times.length,
    'median ms': median(times).toFixed(1),
    '99th percentile': slow.toFixed(1),
  };
}

const drawn = (things, questions) => matrixOf(knowledgeOf(things, questions, () => Math.round(100 * random() ** 3)));
console.table([
  timeMoves('1,000 by 218', drawn(1000, 218)),
  timeMoves('everyday', EVERYDAY),
  timeMoves('2,000 by 500', drawn(LIMITS.matrixThings, LIMITS.matrixQuestions)),
]);

// Each of these players answers from the matrix itself, so they show what noise costs, and not how true the matrix is.
const PLAYERS = {
  'five replies, as the matrix has it': (cells) => (question) => answerFor(cells[question]),
  'yes or no': (cells) => plainPlayer(cells, 0, random),
  'yes or no, one in ten wrong': (cells) => plainPlayer(cells, 0.1, random),
  'yes as often as the cell says': (cells) => (question) => (100 * random() < cells[question] ? 'yes' : 'no'),
};
console.table(
  Object.entries(PLAYERS).map(([player, replyTo]) => ({
    player,
    won: percent(share(everyday.things, ({ name, cells }) => playGuesser(EVERYDAY, name, replyTo(cells), random).won)),
  })),
);

const isKnownAtOnce = ({ name, cells }) => {
  const without = { ...everyday, things: everyday.things.filter((thing) => thing.name !== name) };
  const [before, replyTo] = [matrixOf(without), plainPlayer(cells, 0, random)];
  const learned = afterGame(before, undefined, playGuesser(before, name, replyTo, random).said, 0);
  return playGuesser(matrixOf(relearned(without, [[name, learned]])), name, replyTo, random).won;
};
console.log(
  `A thing that is taken out and taught once is found in the next game: ${percent(share(everyday.things, isKnownAtOnce))}`,
);
