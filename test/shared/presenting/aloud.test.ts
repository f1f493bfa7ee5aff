import { describe, expect, it } from 'vitest';
import { Scene } from '../../support/scene.ts';

const aloud = (game, options = {}, players = 3) =>
  new Scene(game, { players, options: { answering: 'aloud', ...options } }).start();
const open = (options = {}, players = 3) =>
  aloud('jeopardy', options, players).hideDoubles().host('choose', { category: 0, card: 1 });

describe('a question that is answered aloud', () => {
  it('has no clock, waits for nobody, and takes no typed answer', () => {
    const scene = open().wait(3_600_000);
    expect(scene.view).toMatchObject({ deadline: null, waitingFor: [], moves: [], hold: null });
    expect(scene.game).toMatchObject({ phase: 'answer', roundDeadline: null });
    expect(scene.refusal('p1', 'answer', { text: 'x' })).toBe('not_your_turn');
  });

  it('closes at a clock that the host has set', () => {
    expect(open({ answerSeconds: 10 }).timeOut().game.phase).toBe('reveal');
  });

  it('has its key on the console alone until Next', () => {
    const scene = open().rule('p1', true);
    const { console, ...projected } = scene.viewOf('host');
    const { answer } = console.dockets[0].key;
    expect(JSON.stringify([projected, scene.view, scene.viewOf('p1')])).not.toContain(answer);
    expect(scene.host('next').game.last.answer).toBe(answer);
  });

  it('takes any number of marks, before its answer or after, and costs the unmarked nothing', () => {
    const scene = open({}, 4).rule('p1', false).rule('p2', true).host('next').rule('p3', true);
    expect(scene.scores).toEqual([-200, 200, 200, 0]);
    expect(scene.view.marks.contestants.map(({ right }) => right)).toEqual([false, true, true, null]);
  });

  it('counts a mark once, and lets it be changed, taken away or undone', () => {
    const scene = open().host('next').rule('p1', true).rule('p1', true).rule('p2', true).rule('p2', false);
    expect(scene.scores).toEqual([200, -200, 0]);
    expect(scene.rule('p1', null).scores).toEqual([0, -200, 0]);
    expect([scene.host('undo').scores, scene.game.phase]).toEqual([[200, -200, 0], 'reveal']);
  });

  it('has one mark for a team, whichever member is named', () => {
    const scene = open({ teams: 2 }, 4).rule('t1', true).rule('p3', true);
    expect(scene.view.teams.map(({ score }) => score)).toEqual([200, 0]);
  });

  it('can be marked long afterwards, and the report follows', () => {
    const scene = open();
    const { id } = scene.game.question;
    scene.host('next').host('next').host('choose', { category: 1, card: 0 }).rule('p2', true, id);
    expect([scene.scores, scene.game.phase]).toEqual([[0, 200, 0], 'answer']);
    expect(scene.report().people[1].answers).toMatchObject([{ question: id, right: true }]);
    expect(scene.refusal('host', 'rule', { player: 'p2', right: true, question: 'q999' })).toBe('invalid_move');
  });

  it.each([
    [[], 'p1'],
    [['p3'], 'p3'],
    [['p1', 'p2', 'p3'], 'p2'],
  ])('gives the pick, when %j were right, to %s', (right, picker) => {
    const scene = open().host('next');
    for (const seat of right) scene.rule(seat, true);
    expect(scene.host('next').prompt).toEqual(['choose', picker]);
  });
});

it('a bot has its say, however soon the host shows the answer', () => {
  const scene = new Scene('quiz', { options: { answering: 'aloud' } }).host('add-bot', { skill: 'hard' }).start();
  expect(scene.host('next').host('next').game.last.results[0].verdict).not.toBe('timeout');
});

describe('the report holds a missing mark against', () => {
  const marks = (scene) => scene.report().people.map(({ answers }) => answers.map(({ right }) => right));

  it('nobody who came later', () => {
    expect(marks(open({}, 2).rule('p1', true).host('next').join('Zed'))).toEqual([[true], [false], []]);
  });

  it('nobody, if the answer was never shown', () => {
    expect(marks(open({}, 2).rule('p1', true).host('end'))).toEqual([[true], []]);
  });

  it('nobody who has changed teams since', () => {
    const scene = open({ teams: 2 }).rule('t1', true).host('next').host('move-player', { player: 'p1', team: 't2' });
    expect(marks(scene.join('Zed'))).toEqual([[true], [false], [true], []]);
    expect(scene.report().questions).toMatchObject([{ asked: 2, right: 1 }]);
  });
});

describe('the host enters', () => {
  it('a Daily Double’s wager', () => {
    const scene = aloud('jeopardy', { dailyDoubles: 'wager' }).hideDoubles([0, 0]);
    scene.host('choose', { category: 0, card: 0 });
    expect(scene.viewOf('host').console.undoGoesBack).toBe(true);
    expect(scene.refusal('host', 'wager', { amount: 501 })).toBe('invalid_move');
    expect(scene.host('wager', { amount: 450 }).rule('p1', false).scores).toEqual([-450, 0, 0]);
  });

  it('each wager for Final, and may correct one', () => {
    const scene = open().rule('p1', true).rule('p2', true).rule('p3', true).host('next-round').host('next-round');
    expect(scene.refusal('host', 'wager', { amount: 50 })).toBe('invalid_move');
    expect(scene.refusal('p1', 'wager', { amount: 50, player: 'p2' })).toBe('forbidden');
    for (const [player, amount] of [
      ['p1', 5],
      ['p1', 50],
      ['p2', 200],
      ['p3', 100],
    ])
      scene.host('wager', { player, amount });
    expect(scene.view.marks.contestants.map(({ stake }) => stake)).toEqual([null, null, null]);
    scene.host('next').rule('p1', true).rule('p2', false).host('next');
    expect([scene.scores, scene.view.winners]).toEqual([[250, 0, 200], ['p1']]);
  });

  it('Final’s wagers with no clock, even if its question has one', () => {
    const scene = open({ finalSeconds: 30 }).host('next-round').host('next-round');
    expect([scene.game.phase, scene.view.deadline]).toEqual(['final-wager', null]);
    expect(scene.host('next').timeLeft).toBe(30_000);
  });

  it('the opponents’ choice, once for all of them', () => {
    const scene = aloud('wheel', { dailyDoubles: 'off' }).spinTo('opponents-choice').host('choose', { category: 4 });
    expect(scene.game.question.category).toBe(scene.game.board[4].category);
  });

  it('whether a token is spent', () => {
    const scene = aloud('wheel', { dailyDoubles: 'off' }).spinTo('free-turn').spinTo(0).host('next').host('next');
    expect(scene.host('redeem', { use: true }).prompt).toEqual(['spin', 'p1']);
  });
});

it('a verdict on a typed answer cannot be taken away', () => {
  const scene = new Scene('quiz').start().host('next').answer('p1', true).host('next');
  expect(scene.refusal('host', 'rule', { player: 'p1', right: null })).toBe('invalid_move');
});

describe('after a player has changed teams', () => {
  const moved = (players) =>
    open({ teams: 2 }, players).rule('t1', true).host('next').host('move-player', { player: 'p1', team: 't2' });
  const teamScores = (scene) => scene.report().teams.map(({ score }) => score);

  it('a change to their mark is for the team that they were in', () => {
    const scene = moved(4);
    scene.rule('p1', false, scene.report().questions[0].id);
    expect(teamScores(scene)).toEqual([-200, 0]);
    expect(scene.report().people[0].answers).toMatchObject([{ right: false, team: 't1' }]);
  });

  it('the mark of a team that they left empty during the question can be taken away', () => {
    const scene = open({ teams: 2 }, 2).rule('t1', true).host('move-player', { player: 'p1', team: 't2' }).host('next');
    expect(teamScores(scene.rule('t1', null))).toEqual([0, 0]);
  });

  it('by leaving and joining again, their merged seat is marked for the team of the time', () => {
    const scene = aloud('quiz', { teams: 2, penalties: true }, 4).host('remove', { player: 'p1' }).join('Player 1');
    scene.host('move-player', { player: 'p5', team: 't2' }).host('next').rule('t2', true).host('next');
    scene.host('bring-back', { player: 'p1' }).host('move-player', { player: 'p1', team: 't1' });
    expect(teamScores(scene.rule('p1', false, scene.report().questions[0].id))).toEqual([0, -100]);
  });

  it('the team that they left empty keeps its mark, which can still be changed', () => {
    const scene = moved(2);
    const [question] = scene.report().questions;
    expect(question).toMatchObject({ asked: 2, right: 1 });
    expect(teamScores(scene.rule('t1', null, question.id))).toEqual([0, 0]);
  });
});

it('a question whose clock ran out waits for the audience again after an undo, and not for a verdict', () => {
  const scene = new Scene('quiz', { options: { answering: 'aloud', answerSeconds: 5, playAlongSeconds: 10 } });
  scene.audience = [];
  scene.start().host('next').timeOut().host('next').host('undo');
  expect(scene.view.hold?.for).toBe('audience');
  expect(scene.wait(11_000).game.phase).toBe('reveal');
});
