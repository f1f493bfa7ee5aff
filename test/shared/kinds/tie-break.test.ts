import { describe, expect, it } from 'vitest';
import { TIE_BREAKS } from '../../../content/tie-breaks/built-in.ts';
import { quiz } from '../../../shared/games/quiz/game.ts';
import { writtenQuestionSchema } from '../../../shared/questions/schema.ts';
import { BONES, makePack, packOf } from '../../support/packs.ts';
import { Scene } from '../../support/scene.ts';

const [RIDDLE] = makePack(1, 1).questions;
const SET_ASIDE = { ...BONES, category: 'Tie-breaker' };
const offers = (scene) => scene.viewOf('host').actions.includes('tie-break');

/** On the last reveal, with the first two level. */
function tied({ questions = [RIDDLE, SET_ASIDE], ...options } = {}) {
  const scene = new Scene('quiz', { pack: packOf(questions), options }).start().host('next');
  return scene.answer('p1', true).answer('p2', true).answer('p3', false);
}

describe('a tie-break', () => {
  it.each([
    ['the last reveal', (scene) => scene],
    ['the podium', (scene) => scene.host('next')],
  ])('is called from %s, asks the leaders alone, and gives one of them the win', (_where, goThere) => {
    const scene = goThere(tied({ penalties: true, speed: true }));
    expect(offers(scene)).toBe(true);
    expect(scene.host('tie-break').view).toMatchObject({ status: 'playing', waitingFor: ['p1', 'p2'], winners: [] });
    expect(scene.game).toMatchObject({ tieBreak: ['p1', 'p2'], question: { text: BONES.text, category: 'Tie-break' } });
    expect(scene.refusal('p3', 'answer', { text: '206' })).toBe('not_your_turn');
    expect(offers(scene.say('p1', '1').say('p2', '2'))).toBe(false);
    expect(scene.host('next').view).toMatchObject({ status: 'over', winners: ['p2'] });
    expect(scene.scores).toEqual([100, 101, -100]);
  });

  it('is refused before the last question, with one leader, and in another game', () => {
    const early = tied({ questions: makePack(1, 2).questions });
    const decided = tied().host('adjust', { player: 'p2', by: -1 });
    const wheel = new Scene('wheel').start().host('end');
    for (const scene of [new Scene('quiz'), early, decided, wheel, tied().host('tie-break')]) {
      expect([offers(scene), scene.refusal('host', 'tie-break')]).toEqual([false, 'wrong_phase']);
    }
  });

  it('takes any guess of the pack that the quiz did not reach', () => {
    const scene = new Scene('quiz', { pack: packOf([RIDDLE, BONES]), options: { questions: 1 } }).start();
    expect(scene.host('next').host('next').host('tie-break').game.question.text).toBe(BONES.text);
  });

  it('goes on to built-in questions, each once, for as long as the lead is shared', () => {
    const scene = tied();
    const asked = [SET_ASIDE, ...TIE_BREAKS].map(() => scene.host('tie-break').say('p1', '5').say('p2', '5').game.last);
    expect(new Set(asked.map(({ question }) => question.text)).size).toBe(1 + TIE_BREAKS.length);
    expect(scene.report().questions.at(-1)).toMatchObject({ answer: asked.at(-1).answer, kind: 'nearest', right: 2 });
    expect(scene.report().hardest).toHaveLength(1);
  });

  it('gives each team one guess, and the whole point', () => {
    const scene = new Scene('quiz', { players: 5, pack: packOf([RIDDLE, SET_ASIDE]), options: { teams: 2 } }).start();
    const [one, other, ...more] = scene.host('next').host('next').host('tie-break').view.waitingFor;
    expect(more).toEqual([]);
    expect(
      scene
        .say(one, '200')
        .say(other, '100')
        .view.teams.map(({ score }) => score),
    ).toEqual([1, 0]);
  });

  it('is marked by the host where answers are aloud, and is no miss for the others', () => {
    const scene = new Scene('quiz', { pack: packOf([RIDDLE]), options: { answering: 'aloud' } }).start().host('next');
    scene.rule('p1', true).rule('p2', true).host('next').host('tie-break');
    expect(scene.view.marks.contestants.map(({ id }) => id)).toEqual(['p1', 'p2']);
    expect(scene.refusal('host', 'rule', { player: 'p3', right: true })).toBe('invalid_move');
    expect(scene.host('next').rule('p1', true).host('next').view.winners).toEqual(['p1']);
    expect(scene.report().people.map(({ answers }) => answers.length)).toEqual([2, 2, 1]);
  });

  it('stays closed to a player who is removed and brought back', () => {
    const scene = tied().host('tie-break').host('remove', { player: 'p3' }).host('bring-back', { player: 'p3' });
    expect(scene.view.waitingFor).toEqual(['p1', 'p2']);
  });

  it('is not won by somebody who joined at the podium', () => {
    const scene = tied();
    for (const player of ['p1', 'p2', 'p3']) scene.host('adjust', { player, by: -500 });
    scene.host('next').join('Late').host('tie-break').say('p1', '200').say('p2', '1');
    expect([offers(scene), scene.host('next').view.winners]).toEqual([false, ['p1']]);
  });

  it('can be undone, back to the shared win', () => {
    const { view } = tied().host('next').host('tie-break').host('undo');
    expect(view).toMatchObject({ status: 'over', winners: ['p1', 'p2'] });
    expect(view.game.tieBreak).toBeUndefined();
  });

  it('has a question set aside for it, unless the pack has no others', () => {
    const uses = (...questions) => quiz.uses(packOf(questions), { questions: 0 });
    expect(uses(RIDDLE, SET_ASIDE).leftOut).toContainEqual(expect.objectContaining({ reason: 'tie-break', count: 1 }));
    expect(uses(SET_ASIDE).count).toBe(1);
  });
});

it('the built-in tie-breaks are questions that a pack could hold', () => {
  expect(TIE_BREAKS.map((question) => writtenQuestionSchema.parse(question))).toEqual(TIE_BREAKS);
});
