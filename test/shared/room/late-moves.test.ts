import { describe, expect, it } from 'vitest';
import { GRACE_MS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import { answerTo, makePack, WRONG } from '../../support/packs.ts';
import { Scene } from '../../support/scene.ts';

const PLAIN = { dailyDoubles: 'off', roundSeconds: 0 };
const jeopardy = (options = {}, more = {}) =>
  new Scene('jeopardy', { options: { ...PLAIN, ...options }, ...more }).start();
const verdicts = ({ game }) => game.last.results.map(({ player, verdict }) => `${player} ${verdict}`);

/** A move that arrives now, or at the deadline's last moment, and is held up until it is delivered. */
function held(scene: Scene, seat: string, action: string, body = {}, arrivedAt = scene.view.deadline + GRACE_MS) {
  const { step } = scene.view;
  return (more = {}) => scene.run({ type: 'act', seat, action, body, step, arrivedAt, ...more });
}

function heldAnswer(scene: Scene, seat: string, right = true, arrivedAt = undefined) {
  const { question } = scene.game;
  const choice = question.choices?.find(({ text }) => (text === answerTo(question)) === right).letter;
  return held(scene, seat, 'answer', choice ? { choice } : { text: right ? answerTo(question) : WRONG }, arrivedAt);
}

describe('an answer that arrived in time, and is played after its time-out,', () => {
  it.each([{}, { step: undefined }])('takes the points and the pick by turns (%o)', (more) => {
    const scene = jeopardy().pick().act('p1', 'pass');
    const deliver = heldAnswer(scene, 'p2');
    const { step } = scene.timeOut().view;
    deliver(more);
    expect([scene.prompt, scene.scores, verdicts(scene)]).toEqual([
      ['choose', 'p2'],
      [0, 100, 0],
      ['p1 pass', 'p2 right'],
    ]);
    expect(scene.view.step).toBeGreaterThan(step);
    expect(scene.view.events.at(-1)).toMatchObject({ type: 'counted-late', player: 'p2' });
  });

  it("costs its points if it is wrong, and leaves the next player's step and clock alone", () => {
    const scene = jeopardy().pick();
    const deliver = heldAnswer(scene, 'p1', false);
    const { step, deadline } = scene.timeOut().wait(1000).view;
    deliver();
    expect(scene.view).toMatchObject({ step, deadline, turn: 'p2' });
    expect(scene.scores).toEqual([-100, 0, 0]);
  });

  it('gets its points but not the turn once somebody has moved', () => {
    const scene = jeopardy().pick();
    const deliver = heldAnswer(scene, 'p1');
    scene.timeOut().answer('p2', true).pick(1).answer('p2', true);
    deliver();
    expect([scene.prompt, scene.scores]).toEqual([
      ['choose', 'p2'],
      [100, 200, 0],
    ]);
    expect(scene.state.filed[0].results[0]).toMatchObject({ seat: 'p1', verdict: 'right' });
  });

  it('closes a question that is still going round, since its answer is then on screen', () => {
    const scene = jeopardy().pick();
    const deliver = heldAnswer(scene, 'p1');
    scene.timeOut().timeOut();
    deliver();
    expect([scene.prompt, scene.scores]).toEqual([
      ['choose', 'p1'],
      [100, 0, 0],
    ]);
  });

  it('keeps the spin in the Wheel', () => {
    const scene = new Scene('wheel', { options: { dailyDoubles: 'off' } }).start().spinTo(0);
    const deliver = heldAnswer(scene, 'p1');
    expect(scene.timeOut().prompt).toEqual(['spin', 'p2']);
    expect([deliver().prompt, scene.scores]).toEqual([
      ['spin', 'p1'],
      [100, 0, 0],
    ]);
  });

  it('climbs the ladder in Millionaire, with a whole clock for the next question', () => {
    const scene = new Scene('millionaire', { players: 1, options: { answerSeconds: 10 } }).start();
    const deliver = heldAnswer(scene, 'p1');
    expect(scene.timeOut().wait(2000).game.phase).toBe('guess');
    deliver();
    expect([scene.game.phase, scene.game.level, scene.scores]).toEqual(['answer', 2, [1000]]);
    expect(scene.timeLeft).toBeGreaterThanOrEqual(10_000);
  });

  it('counts for each of a class, and for its share of a team, with the next pick undisturbed', () => {
    const scene = jeopardy({ answering: 'everyone', teams: 2 }, { players: 4 }).pick();
    const late = [heldAnswer(scene, 'p3'), heldAnswer(scene, 'p2'), heldAnswer(scene, 'p4', false)];
    const { step } = scene.answer('p1', true).timeOut().view;
    for (const deliver of late) deliver();
    expect([scene.view.step, scene.view.teams.map(({ score }) => score)]).toEqual([step, [100, 0]]);
  });

  it('leaves the next board as it was dealt', () => {
    const scene = jeopardy({ answering: 'everyone', roundSeconds: 3 }).pick();
    const deliver = heldAnswer(scene, 'p3');
    const board = structuredClone(scene.timeOut().state.game.board);
    deliver();
    expect([scene.game.round, scene.state.game.board, scene.scores]).toEqual([2, board, [0, 0, 100]]);
  });

  it('wins Final after the game has ended', () => {
    const scene = jeopardy({ finalSeconds: 5 }).host('adjust', { player: 'p2', by: 500 });
    scene.host('next-round').host('next-round').act('p2', 'wager', { amount: 500 }).timeOut();
    const deliver = heldAnswer(scene, 'p2');
    expect(scene.timeOut().scores).toEqual([0, 0, 0]);
    expect(deliver().view).toMatchObject({ status: 'over', winners: ['p2'] });
    expect(scene.scores).toEqual([0, 1000, 0]);
  });

  it("waits for the host's verdict while its answer is still hidden", () => {
    const scene = jeopardy({ judging: 'host' }).pick();
    const deliver = heldAnswer(scene, 'p1', false);
    scene.timeOut();
    expect(deliver().view).toMatchObject({ turn: 'p1', hold: { for: 'host' } });
    expect(scene.rule('p1', true).scores).toEqual([100, 0, 0]);
  });

  it('joins the others that wait for the host', () => {
    const scene = jeopardy({ judging: 'host', answering: 'everyone' }).pick();
    const deliver = heldAnswer(scene, 'p2');
    scene.answer('p1', true).timeOut();
    expect(deliver().view.replied).toEqual(['p1', 'p2']);
    expect(scene.rule('p1', true).scores).toEqual([100, 100, 0]);
  });

  it("follows the host's ruling on an equal answer, and keeps an adjustment made since", () => {
    const scene = jeopardy({ answering: 'everyone' }).pick();
    const deliver = heldAnswer(scene, 'p2', false);
    scene.answer('p1', false).timeOut().rule('p1', true).host('adjust', { player: 'p2', by: 7 });
    expect(deliver().scores).toEqual([100, 107, 0]);
  });

  it("leaves the next player's answer, also in time, its points", () => {
    const scene = jeopardy().pick();
    const first = heldAnswer(scene, 'p1');
    const second = heldAnswer(scene.timeOut(), 'p2', true, scene.now + 500);
    scene.wait(1000);
    first();
    expect([second().scores, scene.prompt]).toEqual([
      [100, 100, 0],
      ['choose', 'p1'],
    ]);
  });

  it("stands in Millionaire against the player's own guess for fun", () => {
    const scene = new Scene('millionaire', { players: 1, options: { answerSeconds: 10 } }).start();
    const answer = heldAnswer(scene, 'p1');
    const guess = heldAnswer(scene.timeOut(), 'p1', false, scene.now + 500);
    scene.wait(1000);
    answer();
    expect(guess).toThrow(/was in time, but/);
    expect(scene.scores).toEqual([1000]);
  });

  it('keeps the spin under host judging too', () => {
    const scene = new Scene('wheel', { options: { dailyDoubles: 'off', judging: 'host' } }).start().spinTo(0);
    const deliver = heldAnswer(scene, 'p1');
    scene.timeOut();
    expect([deliver().prompt, scene.scores]).toEqual([
      ['spin', 'p1'],
      [100, 0, 0],
    ]);
  });

  it('is one share of its team as that was, though a member has been removed', () => {
    const scene = jeopardy({ answering: 'everyone', teams: 2 }, { players: 6 }).pick();
    const deliver = heldAnswer(scene, 'p5');
    scene.answer('p1', true).answer('p3', true).timeOut().host('remove', { player: 'p3' });
    expect(deliver().view.teams[0].score).toBe(100);
  });

  it('is undone in one step with its time-out, as if it had been played first', () => {
    const scene = jeopardy().pick();
    const deliver = heldAnswer(scene, 'p1');
    scene.timeOut();
    expect([deliver().host('undo').prompt, scene.scores, scene.game.tried]).toEqual([['answer', 'p1'], [0, 0, 0], []]);
  });

  it('goes by the extra time that its player had then', () => {
    const scene = jeopardy({ answering: 'everyone' }).host('extra-time', { player: 'p2', seconds: 10 }).pick();
    const deliver = heldAnswer(scene, 'p2', true, scene.view.deadline + 5000);
    scene.wait(40_000).host('extra-time', { player: 'p2', seconds: 0 });
    expect(deliver().scores).toEqual([0, 100, 0]);
  });

  it("keeps its player's Final wager, which was counted late too", () => {
    const scene = jeopardy({ finalSeconds: 5 }).host('adjust', { player: 'p2', by: 500 });
    const wager = held(scene.host('next-round').host('next-round'), 'p2', 'wager', { amount: 300 });
    const answer = heldAnswer(scene.timeOut(), 'p2');
    scene.timeOut();
    wager();
    expect(answer().scores).toEqual([0, 800, 0]);
  });

  it('counts once, and undo takes it back', () => {
    const scene = jeopardy({ answering: 'everyone' }).pick();
    const deliver = heldAnswer(scene, 'p2');
    scene.timeOut();
    deliver();
    expect(deliver).toThrow(/already replied/);
    expect(scene.host('undo').scores).toEqual([0, 0, 0]);
  });
});

describe('a move that arrived before the host stepped in counts after', () => {
  it.each(['pause', 'skip', 'next-round'])('%s', (action) => {
    const scene = jeopardy({ answering: 'everyone' }).pick().answer('p1', true).answer('p2', true);
    const [deliver, tooLate] = [0, 100].map((ms) => heldAnswer(scene, 'p3', true, scene.now + ms));
    scene.wait(100).host(action);
    expect(tooLate).toThrow();
    expect(deliver().scores).toEqual([100, 100, 100]);
  });

  it.each([
    ['turns', [100, 0, 0]],
    // The class's answers were still sealed, so this one gets a mark and no points, as the others do.
    ['everyone', [0, 0, 0]],
  ])('end, when the answering is %s', (answering, scores) => {
    const scene = jeopardy({ answering }).pick();
    const deliver = heldAnswer(scene, 'p1', true, scene.now);
    scene.wait(100).host('end');
    expect([deliver().scores, scene.game.last.results[0].verdict]).toEqual([scores, 'right']);
  });
});

describe('a pause that ends while a move is held up', () => {
  it('does not make an answer sent after the reveal early', () => {
    const scene = jeopardy({ answering: 'everyone' }).pick();
    const deliver = heldAnswer(scene, 'p2', true, scene.now + 20_000);
    scene.wait(1000).host('pause').host('skip').wait(19_030).host('resume');
    expect(deliver).toThrow(/Too late/);
  });

  it('does not move an answer back to the prompt before', () => {
    const scene = jeopardy().pick().timeOut().wait(500);
    const deliver = heldAnswer(scene, 'p2', true, scene.now);
    scene.wait(100).host('pause').wait(1000).host('resume');
    expect(deliver().scores).toEqual([0, 100, 0]);
  });
});

describe('other moves that arrived in time:', () => {
  it('a Final wager stands when the host has moved on', () => {
    const scene = jeopardy().host('adjust', { player: 'p2', by: 500 }).host('next-round').host('next-round');
    const deliver = held(scene, 'p2', 'wager', { amount: 300 }, scene.now + 50);
    scene.wait(100).host('next-round');
    expect(deliver().answer('p2', true).host('skip').scores).toEqual([0, 800, 0]);
  });

  it.each([false, true])("a Daily Double's wager stands when it was skipped (answered: %s)", (answered) => {
    const scene = jeopardy({ dailyDoubles: 'wager' }).hideDoubles([0, 0]).pick();
    const deliver = held(scene, 'p1', 'wager', { amount: 300 }, scene.now);
    scene.wait(100).host('skip');
    if (answered) scene.answer('p1', true);
    deliver();
    if (!answered) scene.answer('p1', true);
    expect([scene.scores, scene.game.last.question.value]).toEqual([[300, 0, 0], 300]);
  });

  it.each([false, true])('a spin is played after a skip, unless the next player has spun (%s)', (spun) => {
    const scene = new Scene('wheel').start();
    const deliver = held(scene, 'p1', 'spin', {}, scene.now);
    scene.wait(100).host('skip');
    if (spun) expect(() => scene.spinTo('spin-again') && deliver()).toThrow(/was in time, but/);
    else expect(deliver().view.events).toContainEqual(expect.objectContaining({ type: 'spun', player: 'p1' }));
    expect(scene.game.spinsLeft).toBe(49);
  });

  it('a spin that passes the turn, as its skip did, is still shown', () => {
    const turnsOut = range(40).flatMap((seed) => {
      const scene = new Scene('wheel', { seed }).start().host('adjust', { player: 'p1', by: 300 });
      const deliver = held(scene, 'p1', 'spin', {}, scene.now);
      scene.wait(100).host('skip');
      return deliver().scores[0] === 0 ? [scene.view.events.slice(-3).map(({ type }) => type)] : [];
    });
    expect(turnsOut[0]).toEqual(['spun', 'bankrupted', 'counted-late']);
  });

  it('starting to type gives the question back', () => {
    const scene = jeopardy().pick();
    const deliver = held(scene, 'p1', 'buzz');
    scene.timeOut();
    expect([deliver().prompt, scene.timeLeft, scene.game.tried]).toEqual([['answer', 'p1'], 15_000, []]);
    expect(scene.answer('p1', true).scores).toEqual([100, 0, 0]);
  });

  it('but not once its answer has been shown', () => {
    const scene = jeopardy({}, { players: 1 }).pick();
    const deliver = held(scene, 'p1', 'buzz');
    scene.timeOut();
    expect(deliver).toThrow(/was in time, but/);
  });

  function race() {
    const scene = jeopardy({ answering: 'buzzer' }).pick();
    scene.now = scene.game.buzzOpensAt + 500;
    const buzzes = ['p2', 'p3'].map((seat, n) =>
      held(scene, seat, 'buzz', { reactionMs: 400 + 200 * n }, scene.now + 100),
    );
    scene.act('p1', 'buzz', { reactionMs: 480 }).wait(301);
    expect(scene.prompt).toEqual(['answer', 'p1']);
    return { scene, quicker: buzzes[0], slower: buzzes[1] };
  }

  it('the quickest buzz wins, and a slower one changes nothing', () => {
    const { scene, quicker, slower } = race();
    const { step } = quicker().view;
    expect([slower().prompt, scene.view.step]).toEqual([['answer', 'p2'], step]);
  });

  it('unless the slower player has answered', () => {
    const { scene, quicker } = race();
    scene.answer('p1', true);
    expect(quicker).toThrow(/was in time, but/);
  });

  it.each([false, true])('a Final wager stands (somebody has answered: %s)', (answered) => {
    const scene = jeopardy({ finalSeconds: 5 }).host('adjust', { player: 'p2', by: 500 });
    const deliver = held(scene.host('next-round').host('next-round'), 'p2', 'wager', { amount: 300 });
    const { step, deadline } = scene.timeOut().wait(500).view;
    if (answered) scene.answer('p1', true);
    expect(deliver().view).toMatchObject({ step, deadline });
    expect(scene.answer('p2', true).timeOut().scores).toEqual([0, 800, 0]);
  });

  it.each([false, true])('a call is scored against the card that was dealt (drawn again: %s)', (drawn) => {
    const scene = new Scene('high-low', { options: { mode: 'predict' } }).start().act('p1', 'draw-card');
    const late = [held(scene, 'p1', 'call', { call: 'higher' }), held(scene, 'p2', 'call', { call: 'lower' })];
    const { higher } = scene.timeOut().game;
    if (drawn) scene.act('p3', 'draw-card');
    const { left, right } = scene.game;
    for (const deliver of late) deliver();
    expect(scene.game).toMatchObject({ left, right });
    expect(scene.scores).toEqual(higher === 'right' ? [1, 0, 0] : [0, 1, 0]);
    if (!drawn) expect([scene.host('undo').game.calls, scene.scores]).toEqual([{}, [0, 0, 0]]);
  });

  it('a vote never takes back the question that is on screen', () => {
    const scene = new Scene('wheel', { pack: makePack(), options: { dailyDoubles: 'off' } });
    scene.start().spinTo('opponents-choice');
    const votes = scene.game.board.map((_, category) => held(scene, 'p2', 'choose', { category }));
    const { question, board } = scene.timeOut().game;
    const chosen = board.findIndex(({ category }) => category === question.category);
    expect(votes[(chosen + 1) % 6]).toThrow(/was in time, but/);
    expect(votes[chosen]().game.question).toEqual(question);
  });
});

describe('a move that did not arrive in time', () => {
  it.each([{}, { step: undefined }])('is refused, and never falls on the next prompt (%o)', (more) => {
    const scene = new Scene('millionaire', { players: 1, options: { answerSeconds: 10 } }).start();
    const deliver = heldAnswer(scene, 'p1', true, scene.view.deadline + GRACE_MS + 1);
    scene.wait(scene.timeLeft + 2000);
    expect(() => deliver(more)).toThrow(/Too late/);
  });

  it('does not fall on a prompt that an undo has opened since', () => {
    const scene = jeopardy().pick();
    const deliver = heldAnswer(scene, 'p1', true, scene.view.deadline + 1000);
    scene.wait(10_000).host('undo');
    expect(() => deliver({ step: undefined })).toThrow(/Too late/);
    scene.timeOut();
    expect(() => deliver({ step: undefined })).toThrow(/Too late/);
  });

  it("gains nothing from another player's extra time", () => {
    const scene = jeopardy({ answering: 'everyone' }).host('extra-time', { player: 'p1', seconds: 10 }).pick();
    const [slow, other] = ['p1', 'p2'].map((seat) => heldAnswer(scene, seat, true, scene.view.deadline + 5000));
    scene.wait(40_000);
    expect(other).toThrow(/Too late/);
    expect(slow().scores).toEqual([100, 0, 0]);
  });
});
