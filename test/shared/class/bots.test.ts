import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/lists.ts';
import { Scene } from '../../support/scene.ts';

const withBot = (game, options = {}, { skill = 'medium', players = 0, seed = 1 } = {}) =>
  new Scene(game, { players, options, seed }).host('add-bot', { skill }).start();

/** Asks for the view whenever it says to, as a screen would. Gives every result, and how long each wait was. */
function watch(scene) {
  const [closed, waits] = [new Map(), []];
  for (let { view } = scene; view.wakeAt !== null; view = scene.view) {
    waits.push(view.wakeAt - scene.now);
    const { last } = scene.wait(waits.at(-1)).game;
    if (last) closed.set(last.question.id, last.results);
  }
  return { results: [...closed.values()].flat(), waits };
}

describe('a bot', () => {
  it.each([
    ['wheel', { spins: 15 }],
    ['jeopardy', { roundSeconds: 60, dailyDoubles: 'wager' }],
    ['jeopardy', { roundSeconds: 60, answering: 'buzzer', answerSeconds: 0 }],
    ['jeopardy', { roundSeconds: 60, judging: 'host' }],
    ['millionaire', {}],
    ['high-low', { draws: 5, mode: 'predict' }],
  ])('plays %s %j to the end, with nothing but screens that ask for the view', (game, options) => {
    const scene = withBot(game, options);
    watch(scene);
    expect(scene.view.status).toBe('over');
  });

  it('does not play 20 Questions', () => {
    const scene = new Scene('twenty-questions');
    expect(scene.refusal('host', 'add-bot', { skill: 'easy' })).toBe('invalid_move');
  });

  it('is right more often the more skilled it is, misses with a decoy, and takes a human time', () => {
    const games = ['easy', 'medium', 'hard'].map((skill) => watch(withBot('jeopardy', { roundSeconds: 0 }, { skill })));
    const misses = games.map(({ results }) => results.filter(({ verdict }) => verdict === 'wrong'));
    expect(range(2).map((index) => misses[index].length > misses[index + 1].length)).toEqual([true, true]);
    for (const { response } of misses.flat()) expect(response).toMatch(/^(red|green|blue) /);
    expect(Math.min(...games.flatMap(({ waits }) => waits))).toBeGreaterThan(1000);
  });

  it('makes one move for a room that was left alone, and none while it is paused', () => {
    const scene = withBot('jeopardy').host('pause').wait(60_000);
    expect([scene.prompt[0], scene.host('resume').wait(60_000).prompt[0]]).toEqual(['choose', 'answer']);
  });

  it('leaves the draw to a person, until there is none', () => {
    const scene = withBot('high-low', {}, { players: 1 }).wait(60_000);
    expect(scene.game.drawsMade).toBe(0);
    expect(scene.host('remove', { player: 'p1' }).wait(60_000).game.drawsMade).toBe(1);
  });

  it('stops playing once its seat is handed to a person', () => {
    const scene = withBot('wheel').host('hand-over', { player: 'p1', tokenHash: 'new' }).wait(60_000);
    expect([scene.game.landed, scene.view.players[0].bot]).toEqual([null, undefined]);
  });
});
