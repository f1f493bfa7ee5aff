import { describe, expect, it } from 'vitest';
import { jeopardy, millionaire, wheel } from '../../support/staging.ts';

describe('a pause', () => {
  it('stops every clock, keeps the step, and takes no move', () => {
    const scene = jeopardy().pick().wait(2000);
    const { step } = scene.view;
    scene.host('pause').wait(1e7);
    expect(scene.view).toMatchObject({ paused: true, step, deadline: null, wakeAt: null, moves: [] });
    expect([scene.refusal('p1', 'pass'), scene.refusal('host', 'pause')]).toEqual(['wrong_phase', 'already_done']);
    expect([scene.host('resume').timeLeft, scene.game.roundDeadline - scene.now]).toEqual([3000, 298_000]);
  });

  it('holds the clock of a prompt that opens during it', () => {
    expect(jeopardy().pick().host('pause').wait(9000).host('skip').wait(9000).host('resume').timeLeft).toBe(5000);
  });

  it('ends with the game', () => {
    expect(wheel().host('pause').host('end').view.paused).toBe(false);
  });
});

describe('undo', () => {
  it('goes back step by step to the lobby, while the step only rises', () => {
    const scene = jeopardy().pick().answer('p1', false).answer('p2', true);
    const { step } = scene.view;
    expect([scene.host('undo').prompt, scene.scores]).toEqual([
      ['answer', 'p2'],
      [-100, 0, 0],
    ]);
    expect([scene.host('undo').prompt, scene.scores]).toEqual([
      ['answer', 'p1'],
      [0, 0, 0],
    ]);
    expect(scene.host('undo').game.board[0].cards[0].used).toBe(false);
    expect(scene.host('undo').view).toMatchObject({ status: 'lobby', step: step + 4 });
    expect(scene.refusal('host', 'undo')).toBe('wrong_phase');
  });

  it('gives back the whole clock after a time-out', () => {
    const scene = jeopardy().pick().timeOut().wait(1000).host('undo');
    expect([scene.prompt, scene.timeLeft]).toEqual([['answer', 'p1'], 5000]);
  });

  it('reopens a game that was ended by mistake', () => {
    expect(wheel().host('end').host('undo').view).toMatchObject({ status: 'playing', winners: [], turn: 'p1' });
  });

  it('gives a lifeline back', () => {
    const { game } = millionaire().act('p1', 'lifeline', { name: 'fifty-fifty' }).host('undo');
    expect([game.question.choices.length, game.lifelines['fifty-fifty']]).toEqual([4, null]);
  });

  it('takes back an adjustment, and keeps the answers sealed since', () => {
    const scene = jeopardy({ answering: 'everyone' }).pick().host('adjust', { player: 'p3', by: 7 }).answer('p1', true);
    expect(scene.host('undo').timeOut().scores).toEqual([100, 0, 0]);
  });

  it('does not unseat a latecomer', () => {
    const scene = wheel().spinTo('opponents-choice').host('skip').join('Late');
    expect(scene.host('undo').view.players.map(({ id }) => id)).toEqual(['p1', 'p2', 'p3', 'p4']);
    expect(scene.prompt).toEqual(['vote', 'p1']);
  });

  it('runs a buzzer race again', () => {
    const scene = jeopardy({ answering: 'buzzer' }).pick().wait(2500).act('p2', 'buzz').wait(301).host('undo');
    expect([scene.prompt[0], scene.view.waitingFor]).toEqual(['buzz', ['p1', 'p2', 'p3']]);
  });
});

describe('an adjustment', () => {
  it('changes one score and keeps the step', () => {
    const scene = wheel();
    const { step } = scene.view;
    expect([scene.host('adjust', { player: 'p2', by: -30 }).scores, scene.view.step]).toEqual([[0, -30, 0], step]);
    expect(scene.refusal('host', 'adjust', { player: 'p9', by: 1 })).toBe('invalid_move');
  });

  it('can change who won', () => {
    expect(wheel().host('end').host('adjust', { player: 'p3', by: 1 }).view.winners).toEqual(['p3']);
  });
});

describe('extra time', () => {
  const slow = () => jeopardy({ answering: 'everyone' }).host('extra-time', { player: 'p2', seconds: 10 }).pick();

  it('is seen by its player and the host, and by nobody else', () => {
    const scene = slow();
    const usual = jeopardy({ answering: 'everyone' }).host('lock', { locked: false }).pick();
    expect(scene.viewOf('p2').deadline - scene.now).toBe(30_000);
    expect(scene.viewOf('host').console.extraSeconds).toEqual({ p2: 10 });
    for (const who of [null, 'p1']) expect(scene.viewOf(who)).toEqual(usual.viewOf(who));
  });

  it('takes that player’s answer after the others are too late', () => {
    const scene = slow().wait(25_000);
    expect(scene.refusal('p1', 'pass')).toBe('stale_step');
    expect(scene.answer('p2', true).wait(0).scores).toEqual([0, 100, 0]);
  });

  it('runs out when the host’s screen asks, even if that player’s phone is off', () => {
    const scene = slow();
    expect(scene.wait(scene.viewOf('host').wakeAt - scene.now).prompt).toEqual(['choose', 'p2']);
  });
});
