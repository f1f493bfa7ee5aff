import { describe, expect, it } from 'vitest';
import { readSetup } from '../../../shared/games/registry.ts';
import { nameSchema } from '../../../shared/room/seats/name.ts';
import { makePack, packOf } from '../../support/packs.ts';
import { Scene } from '../../support/scene.ts';

const asked = (more = {}) => new Scene('wheel', { options: { dailyDoubles: 'off' }, ...more }).start().spinTo(0);

describe('seats', () => {
  it.each(['SAM', 'sam', 'S\u200Bam', 'Ｓａｍ'])('refuse %s beside Sam', (name) => {
    expect(() => new Scene('wheel').join('Sam').join(name)).toThrow(/already called/);
  });

  it('run out at forty', () => {
    expect(() => new Scene('wheel', { players: 40 }).join('Late')).toThrow(/40 seats/);
  });

  it('take names of up to 24 characters as people count them', () => {
    const fits = (name) => nameSchema.safeParse(name).success;
    expect(['李', 'प्रि'.repeat(12), '🙂'.repeat(24), ' x '].map(fits)).toEqual([true, true, true, true]);
    expect(['', ' \u200B ', 'x'.repeat(25), 'a\u001b[2J', 'a\u202Eb'].filter(fits)).toEqual([]);
  });

  it('bring a latecomer in from the next prompt', () => {
    const scene = new Scene('wheel').start().spinTo('opponents-choice').join('Late');
    expect(scene.view.waitingFor).toEqual(['p2', 'p3']);
    expect(scene.refusal('p4', 'choose', { category: 0 })).toBe('not_your_turn');
  });
});

describe('clocks', () => {
  it('count a move that is half a second late, and no later', () => {
    expect(asked().wait(23_500).prompt).toEqual(['answer', 'p1']);
    expect(asked().wait(23_501).prompt).toEqual(['spin', 'p2']);
  });

  it('never take a move that arrived before a time-out for a reply to the next prompt', () => {
    const scene = asked({ players: 1 }).timeOut();
    const early = { type: 'act', seat: 'p1', action: 'spin', body: {}, arrivedAt: scene.now - 1 };
    expect(() => scene.run(early)).toThrow(/Too late/);
  });

  it('do not run at zero seconds', () => {
    const scene = asked({ options: { answerSeconds: 0, dailyDoubles: 'off' } }).wait(1e9);
    expect([scene.prompt, scene.view.deadline]).toEqual([['answer', 'p1'], null]);
  });
});

describe('the host', () => {
  it('skips an idle turn on to the next seat', () => {
    expect(new Scene('wheel').start().act('host', 'skip').prompt).toEqual(['spin', 'p2']);
  });

  it('ends the game over an open question, which then costs nothing', () => {
    const scene = asked().act('host', 'end');
    expect([scene.view.status, scene.scores, scene.game.question]).toEqual(['over', [0, 0, 0], null]);
    expect(scene.refusal('p1', 'spin')).toBe('wrong_phase');
  });

  it('starts another game with the same seats, no scores and a later step', () => {
    const scene = asked().answer('p1', true);
    const { step } = scene.view;
    scene.act('host', 'next-game', { setup: readSetup('wheel', { spins: 7 }), bank: null });
    expect(scene.view).toMatchObject({ status: 'lobby', game: null, step: step + 1 });
    expect([scene.start().scores, scene.game.spinsLeft]).toEqual([[0, 0, 0], 7]);
  });

  it('cannot start an empty room, or start twice', () => {
    expect(new Scene('wheel', { players: 0 }).refusal('host', 'start')).toBe('wrong_phase');
    expect(new Scene('wheel').start().refusal('host', 'start')).toBe('wrong_phase');
  });
});

describe('questions', () => {
  const withChoices = (choices) => packOf(makePack(6, 5).questions.map((one) => ({ ...one, choices: choices(one) })));

  it('are refused when too few, with how many are lacking', () => {
    expect(() => new Scene('wheel', { pack: makePack(1, 3) })).toThrow(/lacks 2 questions/);
  });

  it('show their choices shuffled, and take a letter in either case', () => {
    const pack = withChoices(({ answer, decoys }) => [answer, ...decoys]);
    const scenes = [1, 2, 3, 4, 5, 6].map((seed) => asked({ pack, seed }));
    const letters = scenes.map(({ game }) => game.question.choices.find(({ text }) => text.startsWith('key')).letter);
    expect(new Set(letters).size).toBeGreaterThan(1);
    expect(scenes[0].refusal('p1', 'answer', { choice: 'E' })).toBe('invalid_move');
    expect(scenes[0].act('p1', 'answer', { choice: letters[0].toLowerCase() }).scores[0]).toBe(100);
  });

  it.each(['All of the above', 'None of these', 'Both A and B', 'a, b and c'])(
    'keep their order beside "%s"',
    (last) => {
      const pack = withChoices(({ answer, decoys }) => [answer, decoys[0], decoys[1], last]);
      for (const seed of [1, 2, 3, 4]) expect(asked({ pack, seed }).game.question.choices[3].text).toBe(last);
    },
  );
});
