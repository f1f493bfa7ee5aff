import { describe, expect, it } from 'vitest';
import { GRACE_MS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import { kindOf } from '../../../shared/questions/kinds/list.ts';
import { BONES, boardOf, LIFE_CYCLE, makePack, PRIMES, packOf } from '../../support/packs.ts';
import { seeded } from '../../support/random.ts';
import { Scene } from '../../support/scene.ts';

const quiz = (question, { language = undefined, ...more } = {}) =>
  new Scene('quiz', { pack: { ...packOf([question]), language }, ...more }).start().host('next');
const jeopardy = (question, options = {}) =>
  new Scene('jeopardy', { pack: boardOf(question), options: { dailyDoubles: 'off', ...options } }).start().pick();
const lettersOf = ({ game }, texts) =>
  texts.map((text) => (game.question ?? game.last.question).choices.find((one) => one.text === text).letter);
const send = (scene, seat, texts) => scene.act(seat, 'answer', { choices: lettersOf(scene, texts) });
const guess = (scene, ...texts) => texts.reduce((now, text, index) => now.say(`p${index + 1}`, text), scene);

describe('the nearest guess', () => {
  it('wins, however far off it is, and equal distances share', () => {
    expect(guess(quiz(BONES), '900', '400', '1').scores).toEqual([0, 100, 0]);
    expect(guess(quiz(BONES), '200', '212', '213').scores).toEqual([100, 100, 0]);
    expect(guess(quiz({ ...BONES, answer: '0.2' }), '0.1', '0.3', '0.4').scores).toEqual([100, 100, 0]);
  });

  it('is read in any unit, and in the pack’s language', () => {
    const scene = guess(quiz({ ...BONES, answer: '8849 m' }), '8.8 km', 'nine thousand', '8,000');
    expect(scene.game.last.results.map(({ figure }) => figure.guess)).toEqual([8800, 9000, 8000]);
    expect(scene.game.last.solution).toEqual({ guess: 8849 });
    expect(guess(quiz({ ...BONES, answer: '40.000' }, { language: 'de' }), '40,5', '39.000', '50').scores).toEqual([
      0, 100, 0,
    ]);
  });

  it.each([
    ['8,849 m', 'm'],
    ['3.5 million km/h', 'km/h'],
    ['$4.50', '$'],
    ['44 BC', undefined],
    ['206 bones', undefined],
  ])('for %s tells the players the unit %s, and nothing of the size', (answer, unit) => {
    expect(quiz({ ...BONES, answer }).game.question.unit).toBe(unit);
  });

  it('of a large whole number is in thousands with either mark', () => {
    const { results } = guess(quiz(BONES, { language: 'de' }), '1,500', '1.500', '1,5').game.last;
    expect(results.map(({ figure }) => figure.guess)).toEqual([1500, 1500, 1.5]);
  });

  it('is in thousands with the answer’s unit too, but not with another', () => {
    const { results } = guess(quiz({ ...BONES, answer: '1500 m' }), '1.500 m', '1.500 km', '1.5 m').game.last;
    expect(results.map(({ figure }) => figure.guess)).toEqual([1500, 1500, 1.5]);
  });

  it('must be a number, and the player may try again', () => {
    const scene = quiz(BONES);
    expect(['lots', '5 or 6', ' '].map((text) => scene.refusal('p1', 'answer', { text }))).toEqual(
      Array(3).fill('invalid_move'),
    );
    expect(scene.say('p1', '206').view.replied).toEqual(['p1']);
  });

  it.each([
    ['100', '110', undefined, 100],
    ['100', '89', undefined, 0],
    ['-40', '-44', undefined, 100],
    ['1969', '1975', 5, 0],
    ['200', '250', '25%', 100],
  ])('alone, for %s, %s with a tolerance of %s gains %i', (answer, text, tolerance, points) => {
    expect(quiz({ ...BONES, answer, tolerance }, { players: 1 }).say('p1', text).scores).toEqual([points]);
  });

  it('is alone in a turn, so a miss passes it on and gives nothing away', () => {
    const scene = jeopardy(BONES).say('p1', '300');
    expect([scene.prompt, scene.game.last]).toEqual([['answer', 'p2'], null]);
    expect(JSON.stringify(scene.viewOf('p2').game)).not.toContain('206');
    expect(scene.say('p2', '190').scores).toEqual([-100, 100, 0]);
  });

  it('needs no verdict from a host who judges', () => {
    expect(guess(quiz(BONES, { options: { judging: 'host' } }), '1', '2', '3').scores).toEqual([0, 0, 100]);
  });

  it('is never offered as choices', () => {
    expect(quiz({ ...BONES, decoys: ['1', '2'] }, { options: { offerDecoys: true } }).game.question.choices).toBeNull();
  });

  it('takes the win from a rival if it was sent in time and held up', () => {
    const scene = new Scene('quiz', { pack: boardOf(BONES) }).start().host('next');
    const { step, deadline } = guess(scene, '100', '150').view;
    expect(scene.timeOut().host('next').say('p1', '7').scores).toEqual([0, 100, 0]);
    scene.run({
      type: 'act',
      seat: 'p3',
      action: 'answer',
      body: { text: '200' },
      step,
      arrivedAt: deadline + GRACE_MS,
    });
    expect(scene.scores).toEqual([0, 0, 100]);
  });

  it('is not taken by a player who has been removed', () => {
    const scene = guess(quiz(BONES), '206', '150').host('remove', { player: 'p1' }).say('p3', '100');
    expect(scene.scores).toEqual([100, 0]);
  });

  it('gains its member’s share for a team, whose other guesses then cost nothing', () => {
    const scene = guess(quiz(BONES, { players: 4, options: { teams: 2, penalties: true } }), '206', '1', '205', '2');
    expect(scene.view.teams.map(({ score }) => score)).toEqual([50, -100]);
  });

  it('costs a team what the guesses that stand would have cost it, whatever the host rules', () => {
    const scene = guess(quiz(BONES, { players: 4, options: { teams: 2, penalties: true } }), '206', '1', '205', '2');
    const scores = () => scene.view.teams.map(({ score }) => score);
    scene.rule('p3', true).rule('p3', false).rule('p2', true);
    expect(scores()).toEqual([50, 50]);
    scene.rule('p1', false);
    expect(scores()).toEqual([-100, 50]);
  });

  it('comes first on the console', () => {
    const [{ groups }] = guess(quiz(BONES), '1', '205', '300').viewOf('host').console.dockets;
    expect(groups.map(({ response }) => response)).toEqual(['205', '300', '1']);
  });

  it('keeps its place on the line when the host rules on it', () => {
    const scene = guess(quiz(BONES), '205', '204', '1').rule('p2', true);
    expect(scene.scores).toEqual([100, 100, 0]);
    expect(scene.game.last.results[1]).toMatchObject({ ruled: true, figure: { guess: 204 } });
  });
});

describe('an order', () => {
  it('is never shown in its right order', () => {
    const question = { ...LIFE_CYCLE, choices: ['a', 'b', 'c'] };
    const sources = [() => 0, () => 0.999, ...range(60).map((seed) => seeded(seed))];
    const shown = sources.map((random) => kindOf(question).offer(question, { random, offerDecoys: false }));
    const orders = new Set(shown.map((choices) => choices.map(({ text }) => text).join('')));
    expect([...orders].sort()).toEqual(['acb', 'bac', 'bca', 'cab', 'cba']);
  });

  it('is right only when it is whole, as a list or as text', () => {
    const scene = quiz(LIFE_CYCLE);
    const right = lettersOf(scene, LIFE_CYCLE.choices);
    expect(JSON.stringify(scene.viewOf('host'))).not.toContain(LIFE_CYCLE.answer);
    send(scene, 'p1', LIFE_CYCLE.choices).say('p2', right.join(' > ').toLowerCase());
    send(scene, 'p3', ['Egg', 'Chrysalis', 'Caterpillar', 'Butterfly']);
    expect(scene.scores).toEqual([100, 100, 0]);
    expect(scene.game.last).toMatchObject({ solution: { letters: right }, question: { kind: 'order' } });
    expect(scene.report().questions[0].mistakes).toEqual([
      { response: 'Egg, Chrysalis, Caterpillar, Butterfly', count: 1 },
    ]);
  });

  it.each([
    { choices: [] },
    { choices: ['A', 'B'] },
    { text: 'AABC' },
    { text: 'ABCE' },
    { text: 'Egg' },
    { choice: 'A' },
  ])('refuses %j', (body) => {
    expect(quiz(LIFE_CYCLE).refusal('p1', 'answer', body)).toBe('invalid_move');
  });

  it('is cut to each choice’s letter and first words, where it is long', () => {
    const choices = ['Stir '.repeat(150).trim(), `Add $x ${'+ y '.repeat(200)}$`, 'Wait'];
    const scene = quiz({ ...LIFE_CYCLE, choices }, { players: 1 });
    const [stir, add, wait] = lettersOf(scene, choices);
    expect(send(scene, 'p1', choices).game.last.results[0].response).toBe(
      `${stir}: ${'Stir '.repeat(13).trim()}…, ${add}: Add…, ${wait}: Wait`,
    );
  });
});

describe('several choices', () => {
  it('are right as a set, with none missing and none more', () => {
    const scene = quiz(PRIMES, { players: 4 });
    for (const [index, texts] of [['5', '2'], ['2'], ['2', '4', '5'], ['2', '5']].entries()) {
      send(scene, `p${index + 1}`, texts);
    }
    expect(scene.scores).toEqual([100, 0, 0, 100]);
    expect(scene.viewOf('host').console.dockets[0].groups[2]).toMatchObject({
      response: '2, 5',
      players: ['p1', 'p4'],
    });
  });

  it('are no answer to a question that has one', () => {
    const single = { text: 'Pick', answer: '2', choices: ['2', '4'] };
    expect(quiz(single).refusal('p1', 'answer', { choices: ['A', 'B'] })).toBe('invalid_move');
    expect(quiz({ text: 'Type', answer: 'A' }).refusal('p1', 'answer', { choices: ['A'] })).toBe('invalid_move');
  });
});

describe('a bot', () => {
  const keys = [BONES, LIFE_CYCLE, PRIMES, { ...PRIMES, answers: PRIMES.choices }].concat(
    ['0', '3', '0,005', '-273,15', '5 km'].map((answer) => ({ ...BONES, answer, language: 'de' })),
  );

  it.each(keys)('is right when it knows, and wrong when it does not: $kind $answer', (key) => {
    const kind = kindOf(key);
    for (const random of range(30).map((seed) => seeded(seed))) {
      const posed = { key, choices: kind.offer(key, { random, offerDecoys: false }) };
      const isRight = (knows) => kind.mark(posed, kind.botReply(posed, { knows, random })).right;
      expect([isRight(true), isRight(false)]).toEqual([true, false]);
    }
  });

  it.each(['wheel', 'jeopardy', 'quiz'])('plays every kind to the end of %s', (game) => {
    const options = game === 'quiz' ? { pace: 'auto' } : {};
    const scene = new Scene(game, { players: 0, options, pack: boardOf(BONES, LIFE_CYCLE, PRIMES) });
    scene.host('add-bot', { skill: 'easy' }).host('add-bot', { skill: 'hard' }).start();
    while (scene.view.status === 'playing') scene.wait(scene.view.wakeAt - scene.now);
    const { questions, people } = scene.report();
    const answers = people.flatMap((person) => person.answers);
    const rightOnes = questions.filter(({ id }) => answers.some(({ question, right }) => question === id && right));
    expect(new Set(rightOnes.map(({ kind }) => kind))).toEqual(new Set(['nearest', 'order', 'several']));
  });
});

it('the judge is told the pack’s language, the question’s tolerance and the room’s spelling', () => {
  const gains = (question, text, more = {}) => quiz(question, { players: 1, ...more }).say('p1', text).scores[0];
  expect(gains({ text: 'Beine?', answer: '8' }, 'acht', { language: 'de' })).toBe(100);
  expect(gains({ text: 'g?', answer: '9.8 N/kg', tolerance: 0.05 }, '9.81')).toBe(100);
  const king = { text: 'A king of ancient Egypt', answer: 'Pharaoh' };
  expect([gains(king, 'fairo'), gains(king, 'fairo', { options: { spelling: 'lenient' } })]).toEqual([0, 100]);
});

it('Millionaire asks none of the kinds, and borrows no choice from them', () => {
  const own = makePack(4, 4).questions.map(({ decoys: _decoys, ...question }) => question);
  const pack = packOf([...boardOf(BONES, LIFE_CYCLE, PRIMES).questions, ...own]);
  const scene = new Scene('millionaire', { players: 1, pack }).start();
  while (scene.game.question) {
    expect(scene.game.question.choices.filter(({ text }) => text.startsWith('key'))).toHaveLength(4);
    scene.answer('p1', true);
  }
  expect(scene.game.runs[0].outcome).toBe('won');
});
