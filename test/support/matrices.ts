import { LIMITS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { nextStep, weigh } from '../../shared/games/twenty-questions/guesser.ts';
import { matrixOf } from '../../shared/games/twenty-questions/knowledge.ts';
import { answerFor, rowOf } from '../../shared/games/twenty-questions/matrix.ts';

export const PETS_SHEET = `Thing,Is it alive?,Can it fly?,Does it bark?,Is it big?
owl,yes,yes,no,no
dog,yes,no,yes,0.5
horse,yes,no,no,yes
spoon,no,no,no,no
lorry / truck,no,no,no,yes
aeroplane / airplane,no,yes,no,yes
`;

export const PETS_KNOWLEDGE = (() => {
  const [[, ...questions], ...rows] = PETS_SHEET.trim()
    .split('\n')
    .map((line) => line.split(','));
  const cellOf = (text) => ({ yes: 100, no: 0 })[text] ?? text * 100;
  return { questions, things: rows.map(([name, ...cells]) => ({ name, cells: cells.map(cellOf) })) };
})();

export const PETS = matrixOf(PETS_KNOWLEDGE);

/** Things whose cells are drawn by `cell`. */
export function knowledgeOf(things: number, questions: number, cell: (thing: number, question: number) => number) {
  return {
    questions: range(questions).map((question) => `Has it trait ${question}?`),
    things: range(things).map((thing) => ({
      name: `thing ${thing}`,
      cells: range(questions).map((question) => cell(thing, question)),
    })),
  };
}

/** What an honest player says to a view's prompt, when they have this thing in mind. */
export function replyFor(matrix, thing: string, { phase, prompt }) {
  if (phase === 'guess') return prompt === thing ? 'yes' : 'no';
  return answerFor(rowOf(matrix, matrix.things.indexOf(thing))[matrix.questions.indexOf(prompt)]);
}

/** A game with the guesser alone. `replyTo` is given a question's column, and how many came before it. */
export function playGuesser(matrix, thing: string, replyTo, random) {
  const [said, refused] = [[], []];
  for (let turnsLeft = LIMITS.guesserTurns; ; turnsLeft--) {
    const step = nextStep(matrix, { belief: weigh(matrix, { said, refused }), said, turnsLeft }, random);
    if (!step || step.thing === thing) return { won: step !== undefined, said, refused };
    if ('thing' in step) refused.push(step.thing);
    else said.push({ question: step.question, reply: replyTo(step.question, said.length) });
  }
}

/** Says yes to a cell of a half or more, and no to the others, but gets this share of them wrong. */
export function plainPlayer(row, wrong: number, random) {
  return (question) => (row[question] >= 50 !== random() < wrong ? 'yes' : 'no');
}
