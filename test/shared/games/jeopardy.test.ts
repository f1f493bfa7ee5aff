import { describe, expect, it } from 'vitest';
import { makePack } from '../../support/packs.ts';
import { Scene } from '../../support/scene.ts';

const jeopardy = ({ options = {}, ...rest } = {}) =>
  new Scene('jeopardy', { options: { dailyDoubles: 'off', ...options }, ...rest }).start();
const pick = (scene, category = 0, card = 0) => scene.act(scene.view.turn, 'choose', { category, card });

describe('a card', () => {
  it('goes to its picker first, and blocks the board while it is open', () => {
    const scene = pick(jeopardy(), 2, 3);
    expect([scene.prompt, scene.game.question.value]).toEqual([['answer', 'p1'], 400]);
    expect(() => pick(scene)).toThrow(/answer or pass first/);
    expect(scene.answer('p1', true).refusal('p1', 'choose', { category: 2, card: 3 })).toBe('invalid_move');
  });

  it('passes on after a miss with its answer hidden, and whoever is right takes control', () => {
    const scene = pick(jeopardy()).answer('p1', false).act('p2', 'pass');
    expect(scene.game).toMatchObject({ last: null, tried: [{ points: -100 }, { points: 0 }] });
    expect([scene.answer('p3', true).scores, scene.prompt]).toEqual([
      [-100, 0, 100],
      ['choose', 'p3'],
    ]);
  });

  it('goes back to its picker, with the answer shown, when nobody is right', () => {
    const scene = pick(jeopardy().act('host', 'skip')).timeOut().timeOut();
    expect(scene.prompt).toEqual(['answer', 'p1']);
    expect([scene.timeOut().prompt, scene.game.last.results.length]).toEqual([['choose', 'p2'], 3]);
  });

  it('is worth double to everybody when it hides a Daily Double', () => {
    const scene = pick(jeopardy({ options: { dailyDoubles: 'double' } }).hideDoubles([0, 0]));
    expect(scene.answer('p1', false).answer('p2', true).scores).toEqual([-200, 200, 0]);
  });

  it("is its picker's alone when it is wagered", () => {
    const scene = pick(jeopardy({ options: { dailyDoubles: 'wager' } }).hideDoubles([0, 0]));
    scene.act('p1', 'wager', { amount: 450 }).act('p1', 'pass');
    expect([scene.scores, scene.prompt]).toEqual([
      [-450, 0, 0],
      ['choose', 'p1'],
    ]);
  });
});

describe('the clocks', () => {
  const left = (scene) => scene.view.deadline - scene.now;

  it('give five seconds to each player, and fifteen from the first keystroke, once', () => {
    const scene = pick(jeopardy()).wait(4000).act('p1', 'buzz');
    expect([left(scene), scene.refusal('p1', 'buzz')]).toEqual([15_000, 'already_done']);
    expect([left(scene.timeOut()), scene.view.moves]).toEqual([5000, ['answer', 'pass', 'buzz']]);
  });

  it('give no typing time at zero, and start none in a game without a clock', () => {
    expect(left(pick(jeopardy({ options: { typingSeconds: 0 } })).act('p1', 'buzz'))).toBe(5000);
    expect(pick(jeopardy({ options: { answerSeconds: 0 } })).act('p1', 'buzz').view.deadline).toBeNull();
  });

  it('end a round by themselves, and the right to pick carries over', () => {
    const scene = pick(jeopardy()).act('p1', 'pass').answer('p2', true).wait(301_000);
    expect([scene.game.round, scene.prompt, scene.scores]).toEqual([2, ['choose', 'p2'], [0, 100, 0]]);
  });

  it('let an open question finish first', () => {
    const scene = pick(jeopardy({ options: { answerSeconds: 0 } }))
      .wait(400_000)
      .act('p1', 'pass');
    expect([scene.game.round, scene.answer('p2', true).game.round]).toEqual([1, 2]);
  });
});

describe('Final', () => {
  const final = (options = {}) =>
    pick(jeopardy({ options }), 0, 4)
      .answer('p1', false)
      .answer('p2', true)
      .act('host', 'next-round')
      .act('host', 'next-round');

  it('takes wagers up to the score, and only nothing from a player in debt', () => {
    const scene = final();
    expect(scene.game).toMatchObject({ round: 'final', question: null, finalLimits: { p1: 0, p2: 500, p3: 0 } });
    expect([scene.refusal('p1', 'wager', { amount: 1 }), scene.refusal('p2', 'wager', { amount: 501 })]).toEqual([
      'invalid_move',
      'invalid_move',
    ]);
  });

  it('keeps wagers and answers sealed until the last answer is in', () => {
    const scene = final()
      .act('p2', 'wager', { amount: 437 })
      .act('p1', 'wager', { amount: 0 })
      .act('p3', 'wager', { amount: 0 });
    scene.act('p2', 'answer', { text: 'a wild guess' }).answer('p1', true);
    expect(JSON.stringify(scene.viewOf('host'))).not.toMatch(/:437\b|wild guess/);
    expect([scene.answer('p3', true).scores, scene.view.winners]).toEqual([[-500, 63, 0], ['p2']]);
    expect(scene.game.last.results[1]).toMatchObject({ wager: 437, response: 'a wild guess', points: -437 });
  });

  it.each(['skip', 'next-round'])(
    'counts a missing wager as nothing and a missing answer as wrong, on %s',
    (action) => {
      const scene = final({ finalSeconds: 30 }).act('p2', 'wager', { amount: 200 }).timeOut().act('host', action);
      expect([scene.view.status, scene.scores]).toEqual(['over', [-500, 300, 0]]);
    },
  );

  it('follows round one in a small pack, and is left out if no question is left', () => {
    expect(jeopardy({ pack: makePack(7, 5) }).act('host', 'next-round').game.round).toBe('final');
    expect(jeopardy({ pack: makePack(6, 5) }).act('host', 'next-round').view.status).toBe('over');
  });
});
