import { expect, it } from 'vitest';
import { quizUse } from '../../shared/games/quiz/running-order.ts';
import { readSetup } from '../../shared/games/registry.ts';
import { boardUse } from '../../shared/questions/use.ts';
import { replayOf } from '../../web/report/replay-pack.ts';
import { isRude } from '../../web/report/Said.tsx';

/** `rights` says how many of four got each question right, hardest first. */
function reportOf(rights, game = 'jeopardy', options = {}) {
  const written = { answer: 'A', accept: ['B'], round: 'final', value: 900, asked: 4 };
  const questions = rights.map((right, n) => ({ id: `q${n}`, text: `Q${n}`, right, ...written }));
  return {
    setup: { ...readSetup(game, options), pack: { title: 'T' } },
    questions,
    hardest: questions.map(({ id }) => id),
  };
}

it('makes no game when nothing was missed', () => {
  expect(replayOf(reportOf([3, 3, 4, 4, 4]))).toMatchObject({ missed: 0, choice: null });
});

it('makes a quiz of the misses when too little was played for a board, and keeps it aloud', () => {
  const { choice } = replayOf(reportOf([0, 0, 1, 4], 'jeopardy', { answering: 'aloud' }));
  expect(readSetup(choice.game, choice.options)).toMatchObject({ game: 'quiz', options: { answering: 'aloud' } });
  expect(choice.pack.questions).toHaveLength(3);
});

it("plays a quiz's misses by its own rules, with none added and none cut", () => {
  const { added, choice } = replayOf(reportOf([0, 1, 4, 4, 4, 4], 'quiz', { speed: true, questions: 1 }));
  expect([added, choice.pack.questions.length]).toEqual([0, 2]);
  expect(readSetup(choice.game, choice.options)).toMatchObject({
    game: 'quiz',
    options: { speed: true, questions: 0 },
  });
});

it('takes every missed question, without its place on the old board', () => {
  const { added, choice } = replayOf(reportOf([0, 0, 1, 1, 2, 2, 3]));
  expect([added, choice.pack.questions.length]).toEqual([0, 6]);
  expect(choice.pack.questions[0]).toEqual({ text: 'Q0', answer: 'A', accept: ['B'] });
});

it('keeps the kinds, the tolerance, the language and the spelling, and asks a tie-break like any other', () => {
  const report = reportOf([0, 0, 0], 'jeopardy', { spelling: 'lenient' });
  const several = { kind: 'several', choices: ['A', 'B', 'C'], answers: ['A', 'B'] };
  Object.assign(report.questions[0], several);
  Object.assign(report.questions[1], { kind: 'nearest', answer: '5', tolerance: '2%', category: 'Tie-break' });
  report.setup.pack.language = 'de';
  const { pack, game, options } = replayOf(report).choice;
  expect(pack).toMatchObject({ language: 'de', questions: [several, { kind: 'nearest', tolerance: '2%' }, {}] });
  expect(quizUse(pack, readSetup(game, options).options).count).toBe(3);
  expect(options.spelling).toBe('lenient');
});

it("takes a list of the pack's own choices for the pack's words", () => {
  const question = { answer: 'Wren', choices: ['Wren', 'Shit, as Chaucer has it', 'Robin'] };
  expect(isRude('Robin; Shit, as Chaucer has it; Wren', question)).toBe(false);
  expect(isRude('Robin, shit', question)).toBe(true);
});

it("plays a ladder's misses as a quiz, with the same teams", () => {
  const { choice } = replayOf(reportOf([0, 4, 4, 4, 4], 'millionaire', { teams: 3 }));
  expect(readSetup(choice.game, choice.options)).toMatchObject({ game: 'quiz', options: { teams: 3 } });
});

it('deals every missed question up to two boards of them, even with no Final, and then the hardest', () => {
  for (let missed = 5; missed <= 70; missed++) {
    const report = reportOf(Array(missed).fill(0), 'wheel');
    for (const [n, question] of report.questions.entries()) question.category = `C${Math.floor(n / 3)}`;
    const { pack } = replayOf(report).choice;
    const dealt = Math.min(missed, 60);
    expect([boardUse(pack, { final: false }).count, pack.questions.at(-1).text]).toEqual([dealt, `Q${dealt - 1}`]);
  }
});

it('gives the Wheel spins enough to reach the missed questions', () => {
  expect(replayOf(reportOf([0, 0, 0, 0, 0], 'wheel', { spins: 5 })).choice.options.spins).toBe(100);
});
