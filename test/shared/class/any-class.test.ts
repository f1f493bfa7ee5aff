import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { Refusal } from '../../../shared/core/problem.ts';
import { below, pick } from '../../../shared/core/random.ts';
import { GAMES } from '../../../shared/games/registry.ts';
import { viewSchema } from '../../../shared/games/views.ts';
import { randomMove } from '../../support/moves.ts';
import { makePack } from '../../support/packs.ts';
import { seeded } from '../../support/random.ts';
import { Scene } from '../../support/scene.ts';
import { ScoreAudit } from '../../support/scores.ts';
import { SecretWatch } from '../../support/secrets.ts';

const RUNS = 5;
const COMMANDS = 70;
const MOST_MOVES_TO_END = 400;

const oneOf = fc.constantFrom;
const quiz = {
  answerSeconds: oneOf(0, 5),
  penalties: fc.boolean(),
  teams: oneOf(0, 2, 3),
  judging: oneOf('auto', 'host'),
  playAlongSeconds: oneOf(0, 10),
};
const OPTIONS = {
  wheel: { ...quiz, spins: oneOf(2, 8), answering: oneOf('turns', 'everyone'), dailyDoubles: oneOf('wager', 'off') },
  jeopardy: {
    ...quiz,
    answering: oneOf('turns', 'everyone', 'buzzer'),
    dailyDoubles: oneOf('double', 'wager'),
    roundSeconds: oneOf(0, 40),
    finalSeconds: oneOf(0, 10),
  },
  millionaire: quiz,
  'high-low': { mode: oneOf('duel', 'predict'), draws: oneOf(3, 10), answerSeconds: oneOf(0, 5) },
  'twenty-questions': {},
};

/** The next thing that an orderly room would do. There must always be one, and it must be taken. */
function carryOn(scene, random) {
  const view = scene.viewOf('host');
  if (view.paused) return scene.host('resume');
  if (view.hold?.for === 'host') {
    const { players } = view.console.dockets[0].groups.find(({ pending }) => pending);
    return scene.rule(players[0], random() < 0.6);
  }
  const isPerson = (id) => view.players.some((player) => player.id === id && !player.bot);
  const people = view.waitingFor.filter((id) => isPerson(id) && scene.now <= (scene.viewOf(id).deadline ?? Infinity));
  if (people.length === 0) {
    expect(view.wakeAt).not.toBeNull();
    return scene.wait(Math.max(0, view.wakeAt - scene.now));
  }
  if (view.game.buzzOpensAt) scene.now = Math.max(scene.now, view.game.buzzOpensAt);
  if (scene.viewOf(people[0]).lockedOutUntil > scene.now) return scene.wait(250);
  const { seat, action, body } = randomMove({ ...view, waitingFor: people }, random);
  if (body.name === 'audience') scene.audience = [view.game.question.choices[0].text];
  return scene.act(seat, action, body);
}

/** Anything at all, by anyone. It may be refused. */
function meddle(scene, random) {
  const { players, version, setup } = scene.view;
  const player = pick(random, ['p1', ...players.map(({ id }) => id)]);
  const [gone] = scene.viewOf('host').console.removed;
  const bodies = {
    rule: { player, right: random() < 0.5, question: Object.keys(scene.state.ledger)[below(random, 9)] },
    adjust: { player, by: below(random, 900) - 300 },
    remove: { player },
    'bring-back': { player: gone?.id, as: random() < 0.5 ? gone?.joinedSince[0] : undefined },
    'add-bot': { skill: 'medium' },
    'extra-time': { player, seconds: 7 },
    'hand-over': { player, tokenHash: `#device ${version}` },
    'move-player': { player, team: pick(random, ['t1', 't2']) },
    ...(random() < 0.15 && { end: {}, 'next-round': {}, 'next-game': { setup: scene.state.setup, bank: null } }),
  };
  const actions = [...Object.keys(bodies), 'rule', 'undo', 'undo', 'undo', 'skip', 'skip', 'pause', 'start', 'start'];
  const [action, roll] = [pick(random, actions), random()];
  try {
    if (roll < 0.2) scene.wait(pick(random, [200, 3000, 6000, 60_000]));
    else if (roll < 0.25) scene.join(gone?.name ?? `Late ${version}`);
    else if (roll < 0.3 && setup.game === 'jeopardy')
      scene.act(player, 'buzz', { reactionMs: below(random, 900) - 300 });
    else if (roll < 0.35) scene.act(player, 'answer');
    else scene.host(action, bodies[action]);
  } catch (error) {
    if (!(error instanceof Refusal && error.code)) throw error;
  }
}

/** Checks each version of a room against the one before. */
class Auditor {
  #secrets = new SecretWatch();
  #scores = new ScoreAudit((version) => this.scene.versions.get(version));

  constructor(scene) {
    this.scene = scene;
  }

  check(before) {
    const { scene } = this;
    const host = scene.viewOf('host');
    const { status, step, waitingFor, hold, players, setup } = viewSchema.parse(host);
    expect(step).toBeGreaterThanOrEqual(before.step);
    expect(waitingFor.length > 0 || hold !== null).toBe(status === 'playing');
    expect(waitingFor.filter((seat) => !players.some(({ id }) => id === seat))).toEqual([]);
    this.#secrets.follow(host);
    const shown = [setup.options.judging === 'host' ? { ...host, console: null } : host, scene.viewOf('p2')];
    // A host may call the key itself wrong, and it is then shown like any miss.
    for (const { game } of shown) if (game?.tried && setup.options.judging === 'host') game.tried = [];
    expect(this.#secrets.leaksIn(shown)).toEqual([]);
    if (setup.pack) expect(this.#scores.errorsIn(before, scene.state)).toEqual([]);
  }
}

/** The room trusts a phase's `keepsQuestionOpen` to tell what its `settle` will do, so each settling checks that. */
function checkForecasts(game) {
  for (const [name, phase] of Object.entries(GAMES[game].phases)) {
    const { settle } = phase;
    vi.spyOn(phase, 'settle').mockImplementation((table, replies) => {
      const open = table.question?.id;
      const forecast = Boolean(open && phase.keepsQuestionOpen?.(table, replies));
      settle(table, replies);
      if (open) expect(table.question?.id === open, name).toBe(forecast);
    });
  }
}

afterEach(() => vi.restoreAllMocks());

it.each(Object.entries(OPTIONS))('any class that plays %s ends, adds up and keeps its secrets', (game, options) => {
  checkForecasts(game);
  const pack = game === 'millionaire' ? makePack(16, 5) : makePack(8, 3);
  const play = ({ watched, ...setup }) => {
    const scene = new Scene(game, { ...setup, pack }).start();
    const [random, auditor] = [seeded(setup.seed + 1), new Auditor(scene)];
    scene.audience = watched ? [] : null;
    const take = (command) => {
      const before = scene.state;
      command(scene, random);
      auditor.check(before);
    };
    const isPlaying = () => scene.state.status === 'playing';
    take(() => {});
    for (let count = 0; count < COMMANDS; count++) take(isPlaying() && random() < 0.55 ? carryOn : meddle);
    for (let count = 0; count < MOST_MOVES_TO_END && isPlaying(); count++) take(carryOn);
    expect(isPlaying()).toBe(false);
  };
  const setups = { options: fc.record(options), players: oneOf(1, 2, 4), watched: fc.boolean(), seed: fc.nat() };
  fc.assert(fc.property(fc.record(setups), play), { seed: 2026, numRuns: RUNS, endOnFailure: true });
});
