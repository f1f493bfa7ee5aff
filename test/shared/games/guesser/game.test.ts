import { describe, expect, it } from 'vitest';
import { matrixOf } from '../../../../shared/games/twenty-questions/knowledge.ts';
import { knowledgeOf, PETS, replyFor } from '../../../support/matrices.ts';
import { Scene } from '../../../support/scene.ts';

const OPTIONS = { matrix: 'pets' };
const begin = (players = 3) => new Scene('twenty-questions', { players, options: OPTIONS }).start();
const reply = (scene, said) => scene.act(scene.view.turn, 'tree-guess', { reply: said });
const isAsking = ({ game }) => ['ask', 'guess'].includes(game.phase);

function playUntil(scene, isThere, replyTo) {
  while (isAsking(scene) && !isThere(scene.game)) reply(scene, replyTo(scene.game));
  return scene;
}
const think = (scene, thing, isThere = () => false) => playUntil(scene, isThere, (game) => replyFor(PETS, thing, game));
const stump = (scene) =>
  playUntil(
    scene,
    () => false,
    () => 'no',
  );
const atGuess = ({ phase }) => phase === 'guess';

describe('a game with a matrix', () => {
  it('is won by the computer with a right guess, and tells the matrix once', () => {
    const scene = think(begin(), 'horse');
    expect(scene.game).toMatchObject({
      phase: 'over',
      outcome: 'guessed',
      thing: 'horse',
      guesser: { disagreements: [] },
    });
    expect(scene.view.winners).toEqual([]);
    expect(scene.errands).toMatchObject([{ result: 'wins', lesson: { thing: 'horse' } }]);
  });

  it('has twenty turns, wrong guesses included, and then the thinker wins', () => {
    const scene = new Scene('twenty-questions', { options: OPTIONS });
    scene.matrix = matrixOf(knowledgeOf(64, 6, (thing, question) => 100 * ((thing >> question) & 1)));
    const { guesser, asked, phase } = stump(scene.start()).game;
    expect([phase, guesser.turns.length, guesser.offered.length, scene.scores]).toEqual(['teach', 20, 6, [1, 0, 0]]);
    expect(asked).toBe(guesser.turns.filter(({ kind }) => kind === 'question').length);
    expect(guesser.turns.map(({ prompt }) => prompt)).not.toContain(guesser.offered[0]);
    expect(scene.act('p1', 'pass').view.winners).toEqual(['p1']);
  });

  it('takes five replies to a question, and only yes or no to a guess', () => {
    for (const said of ['yes', 'probably', 'unsure', 'probably-not', 'no'])
      expect(reply(begin(), said).game.asked).toBe(1);
    expect(think(begin(), 'owl', atGuess).refusal('p1', 'tree-guess', { reply: 'probably' })).toBe('invalid_move');
  });

  it('leaves a tree its own replies and lessons', () => {
    const scene = new Scene('twenty-questions').start();
    expect(scene.refusal('p1', 'tree-guess', { reply: 'probably' })).toBe('invalid_request');
    expect(scene.refusal('p2', 'tree-guess', { reply: 'probably' })).toBe('invalid_request');
    expect(scene.refusal('p1', 'teach', { thing: 'cat' })).toBe('invalid_request');
    expect(scene.refusal('p2', 'guess', { thing: 'cat' })).toBe('wrong_phase');
    expect(stump(scene).refusal('p1', 'teach', { thing: 'cat' })).toBe('invalid_request');
    expect(scene.game.guesser).toBeUndefined();
    expect(scene.host('next-game', { setup: scene.state.setup, bank: null }).start().view.turn).toBe('p1');
  });

  it('goes back to the same question, and over a wrong guess', () => {
    const scene = begin();
    const first = scene.game;
    expect(scene.refusal('p1', 'tree-guess', { reply: 'back' })).toBe('invalid_move');
    expect(reply(reply(scene, 'yes'), 'back').game).toEqual(first);
    const guessing = think(scene, 'owl', atGuess).game;
    expect(reply(reply(scene, 'no'), 'back').game).toEqual(guessing);
  });

  it('hints at a thing from each side of the question, until it is answered', () => {
    const scene = begin().act('p1', 'hint');
    expect(['yes', 'no'].map((side) => replyFor(PETS, scene.game.hint[side], scene.game))).toEqual(['yes', 'no']);
    expect(reply(scene, 'yes').game.hint).toBeNull();
  });

  it('shows its favourites only at the end, with the replies that surprised it', () => {
    const scene = begin();
    const { prompt } = scene.game;
    const expected = replyFor(PETS, 'spoon', scene.game);
    reply(scene, expected === 'yes' ? 'no' : 'yes');
    expect(scene.game.guesser.turns).toMatchObject([{ prompt, suspects: 6, favourite: null }]);
    const { guesser } = think(scene, 'spoon').game;
    expect(guesser.disagreements).toEqual([{ turn: 0, question: prompt, said: 'yes', expected }]);
    expect(guesser.turns.at(-1).favourite).toBe('spoon');
  });

  it('takes a thing by any of its names, a new one as it is typed, and no rude one', () => {
    expect(stump(begin()).act('p1', 'teach', { thing: 'Trucks' }).game).toMatchObject({
      outcome: 'knew',
      thing: 'lorry / truck',
    });
    const scene = stump(begin());
    for (const thing of ['shit', '\u200b', '???']) expect(scene.refusal('p1', 'teach', { thing })).toBe('invalid_move');
    expect(scene.act('p1', 'teach', { thing: 'otter' }).game).toMatchObject({ outcome: 'learned', thing: 'otter' });
    expect(scene.errands.map(({ result, lesson }) => result ?? lesson.thing)).toEqual(['losses', 'otter']);
  });

  it('takes back what it told the matrix, step by step, when the host undoes', () => {
    const scene = stump(begin()).act('p1', 'teach', { thing: 'otter' }).host('undo').host('undo').host('undo');
    const undone = scene.errands.filter(({ undone }) => undone);
    expect(undone.map(({ result, lesson }) => [result, lesson])).toEqual([
      [undefined, scene.errands[1].lesson],
      ['losses', undefined],
    ]);
    expect(scene.scores).toEqual([0, 0, 0]);
  });

  it('ends with no result when the thinker is skipped or the matrix is deleted', () => {
    expect(begin().host('skip').game).toMatchObject({ phase: 'over', outcome: null });
    const scene = begin();
    scene.matrix = null;
    expect(reply(scene, 'yes').game).toMatchObject({ phase: 'over', outcome: null, notLearned: 'deleted' });
    expect(scene.errands).toEqual([]);
  });
});

describe('the race', () => {
  it('has another thinker in each game, whatever is played between, and never a bot', () => {
    const scene = new Scene('wheel', { players: 2 }).host('add-bot', { skill: 'easy' }).join('Dev');
    const setup = { game: 'twenty-questions', options: OPTIONS };
    scene.host('next-game', { setup, bank: null });
    const thinkers = [1, 2, 3, 4].map(() => {
      const { turn } = scene.start().view;
      scene
        .host('next-game', { setup: { game: 'twenty-questions', options: { tree: 'starter' } }, bank: null })
        .start();
      scene.host('next-game', { setup, bank: null });
      return turn;
    });
    expect(thinkers).toEqual(['p1', 'p2', 'p4', 'p1']);
    expect(scene.view.watching.players).toEqual(['p3']);
  });

  it('is won by the first right guess, which is a loss for the computer and teaches it', () => {
    const scene = reply(begin(), 'unsure')
      .act('p3', 'guess', { thing: 'an owl' })
      .act('p2', 'guess', { thing: 'bird of prey' });
    expect(scene.refusal('p1', 'confirm', { guess: 1, right: true })).toBe('invalid_move');
    expect(scene.refusal('p3', 'confirm', { guess: 0, right: true })).toBe('not_your_turn');
    const { view } = scene.act('p1', 'confirm', { guess: 0, right: true });
    expect([view.winners, view.evening.map(({ points }) => points)]).toEqual([['p3'], [0, 0, 3]]);
    expect(scene.errands).toMatchObject([{ result: 'losses', lesson: { thing: 'owl' } }]);
  });

  it('has the thinker spell a winning guess that the matrix lacks', () => {
    const scene = begin().act('p2', 'guess', { thing: 'hoarse' }).act('p1', 'confirm', { guess: 0, right: true });
    expect(scene.prompt).toEqual(['teach', 'p1']);
    expect(scene.act('p1', 'teach', { thing: 'horse' }).view).toMatchObject({
      winners: ['p2'],
      game: { outcome: 'knew' },
    });
  });

  it('gives each seat three guesses, one at a time, and charges nothing for a repeat or a rude one', () => {
    const scene = begin();
    expect([scene.viewOf('p1').actions, scene.viewOf('p2').actions]).toEqual([['tree-guess', 'hint'], ['guess']]);
    expect(scene.refusal('p1', 'guess', { thing: 'cat' })).toBe('not_your_turn');
    const { prompt } = scene.game;
    for (const [guess, thing] of ['cat', 'rat', 'bat'].entries()) {
      expect(scene.refusal('p2', 'guess', { thing: 'shit' })).toBe('invalid_move');
      scene.act('p2', 'guess', { thing });
      expect(scene.refusal('p2', 'guess', { thing: 'hat' })).toBe('wrong_phase');
      expect(scene.refusal('p3', 'guess', { thing: `Is it the ${thing}?` })).toBe('invalid_move');
      scene.act('p1', 'confirm', { guess, right: false });
    }
    expect([scene.refusal('p2', 'guess', { thing: 'hat' }), scene.viewOf('p2').actions]).toEqual(['wrong_phase', []]);
    expect([scene.game.prompt, scene.game.guesser.turns]).toEqual([prompt, []]);
  });

  it('takes a guess that was typed during an earlier question', () => {
    const scene = begin();
    const { step } = scene.view;
    expect(reply(scene, 'unsure').act('p2', 'guess', { thing: 'cat', step }).game.guesser.guesses).toHaveLength(1);
  });

  it("rules on a guess before the computer's, lets nobody copy the computer, and has it drop a guess that was wrong", () => {
    const scene = think(begin().act('p2', 'guess', { thing: 'Owl' }), 'owl', atGuess);
    expect([scene.game.prompt, scene.viewOf('p1').actions]).toEqual(['owl', ['confirm']]);
    expect(scene.refusal('p1', 'tree-guess', { reply: 'yes' })).toBe('wrong_phase');
    expect(scene.refusal('p3', 'guess', { thing: 'barn owl' })).toBe('wrong_phase');
    expect(scene.act('p1', 'confirm', { guess: 0, right: false }).game.prompt).not.toBe('owl');
  });

  it('keeps a waiting guess when the reply before it is undone', () => {
    const scene = reply(begin(), 'unsure').act('p2', 'guess', { thing: 'cat' }).host('undo');
    expect(scene.game.guesser).toMatchObject({ turns: [], due: { text: 'cat' }, guessesLeft: { p2: 2, p3: 3 } });
  });

  it('lets the host undo a ruling, and drops the guess of somebody who is removed', () => {
    const scene = begin()
      .act('p2', 'guess', { thing: 'cat' })
      .act('p1', 'confirm', { guess: 0, right: false })
      .host('undo');
    expect(scene.game.guesser.guesses).toMatchObject([{ right: null }]);
    expect(scene.host('remove', { player: 'p2' }).game.guesser.guesses).toEqual([]);
    expect(think(scene, 'dog').game.outcome).toBe('guessed');
  });
});
