import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { Refusal } from '../../../shared/core/problem.ts';
import { below, pick } from '../../../shared/core/random.ts';
import { GAMES } from '../../../shared/games/registry.ts';
import { viewSchema } from '../../../shared/games/views.ts';
import { hostsMove, randomMove } from '../../support/moves.ts';
import { makePack, withKinds } from '../../support/packs.ts';
import { checkPresenting } from '../../support/presenting.ts';
import { seeded } from '../../support/random.ts';
import { Scene } from '../../support/scene.ts';
import { ScoreAudit } from '../../support/scores.ts';
import { SecretWatch } from '../../support/secrets.ts';

const RUNS = Number(process.env.CLASS_RUNS ?? 5);
const SEED = Number(process.env.CLASS_SEED ?? 2026);
const COMMANDS = 70;
const MOST_MOVES_TO_END = 1500;

const oneOf = fc.constantFrom;
const quiz = {
  answerSeconds: oneOf(0, 5),
  penalties: fc.boolean(),
  teams: oneOf(0, 2, 3),
  judging: oneOf('auto', 'host'),
  playAlongSeconds: oneOf(0, 10),
  minutes: oneOf(0, 1, 5),
};
const presented = { ...quiz, pace: oneOf('players', 'host'), showStandings: fc.boolean() };
const OPTIONS = {
  wheel: {
    ...presented,
    spins: oneOf(2, 8),
    answering: oneOf('turns', 'everyone', 'aloud'),
    dailyDoubles: oneOf('wager', 'off'),
  },
  jeopardy: {
    ...presented,
    answering: oneOf('turns', 'everyone', 'buzzer', 'aloud'),
    dailyDoubles: oneOf('double', 'wager'),
    roundSeconds: oneOf(0, 40),
    finalSeconds: oneOf(0, 10),
  },
  millionaire: quiz,
  quiz: {
    ...presented,
    pace: oneOf('host', 'auto'),
    answering: oneOf('everyone', 'everyone', 'aloud'),
    order: oneOf('pack', 'shuffled'),
    questions: oneOf(1, 7, 12),
    speed: fc.boolean(),
  },
  'high-low': { mode: oneOf('duel', 'predict'), draws: oneOf(3, 10), answerSeconds: oneOf(0, 5) },
  'twenty-questions': {},
};

/** Next is sent twice, as by a clicker that bounces. */
function pressNext(scene) {
  const { step } = scene.view;
  scene.host('next', { step });
  if (scene.state.step !== step) expect(scene.refusal('host', 'next', { step })).toBe('stale_step');
}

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
    if (view.actions.includes('next') && (view.wakeAt === null || random() < 0.3)) return pressNext(scene);
    expect(view.wakeAt).not.toBeNull();
    return scene.wait(Math.max(0, view.wakeAt - scene.now));
  }
  const standIn = random() < 0.4 && hostsMove({ ...view, waitingFor: people }, random);
  if (standIn) return scene.host(standIn.action, standIn.body);
  if (view.game.buzzOpensAt) scene.now = Math.max(scene.now, view.game.buzzOpensAt);
  if (scene.viewOf(people[0]).lockedOutUntil > scene.now) return scene.wait(250);
  const { seat, action, body } = randomMove({ ...view, waitingFor: people }, random);
  if (body.name === 'audience') scene.audience = [view.game.question.choices[0].text];
  return scene.act(seat, action, body);
}

/** An answer arrives, and is held up until its clock has run out or the host has pressed Next. */
function answerLate(scene, random) {
  const { view, now: arrivedAt } = scene;
  if (view.waitingFor.length === 0 || !view.moves.includes('answer')) return;
  const { seat, action, body } = randomMove(view, random);
  scene.now += 100;
  if (view.deadline && random() < 0.5) scene.timeOut();
  else scene.host('next');
  scene.run({ type: 'act', seat, action, body, step: view.step, arrivedAt });
}

/** Anything at all, by anyone. It may be refused. */
function meddle(scene, random) {
  const { players, version, setup } = scene.view;
  const player = pick(random, ['p1', ...players.map(({ id }) => id)]);
  const [gone] = scene.viewOf('host').console.removed;
  const bodies = {
    rule: {
      player,
      right: pick(random, [true, true, false, false, null]),
      question: Object.keys(scene.state.ledger)[below(random, 9)],
    },
    adjust: { player, by: below(random, 900) - 300 },
    remove: { player },
    'bring-back': { player: gone?.id, as: random() < 0.5 ? gone?.joinedSince[0] : undefined },
    'add-bot': { skill: 'medium' },
    'extra-time': { player, seconds: 7 },
    'hand-over': { player, tokenHash: `#device ${version}` },
    'move-player': { player, team: pick(random, ['t1', 't2']) },
    standings: { show: random() < 0.7 },
    'add-time': { minutes: 0.5 },
    wager: { player, amount: below(random, 200) },
    ...(random() < 0.15 && { end: {}, 'next-round': {}, 'next-game': { setup: scene.state.setup, bank: null } }),
  };
  const actions = [...Object.keys(bodies), 'rule', 'undo', 'undo', 'undo', 'skip', 'skip', 'pause', 'start', 'start'];
  if (setup.options.pace) actions.push('next', 'next', 'standings', 'standings', 'pause', 'rule', 'rule', 'tie-break');
  const [action, roll] = [pick(random, actions), random()];
  try {
    if (roll < 0.2) scene.wait(pick(random, [200, 3000, 6000, 60_000]));
    else if (roll < 0.25) scene.join(gone?.name ?? `Late ${version}`);
    else if (roll < 0.3 && setup.game === 'jeopardy')
      scene.act(player, 'buzz', { reactionMs: below(random, 900) - 300 });
    else if (roll < 0.35) scene.act(player, 'answer');
    else if (roll < 0.42) answerLate(scene, random);
    else scene.host(action, bodies[action]);
  } catch (error) {
    if (!(error instanceof Refusal && error.code)) throw error;
  }
}

/** However late a guess was counted, each one that won is nearer than each one that lost to it. */
function checkGuesses({ own, results }) {
  const gapsOf = (id) =>
    results.flatMap(({ reason, figure }) => (reason?.id === id ? Math.abs(figure.guess - (own?.answer ?? 50)) : []));
  const [won, lost] = ['kinds.nearest', 'kinds.outdone'].map(gapsOf);
  if (won.length > 0) expect(Math.max(...won)).toBeLessThan(Math.min(...lost));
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
    const { status, step, waitingFor, hold, players, setup, actions } = viewSchema.parse(host);
    expect(step).toBeGreaterThanOrEqual(before.step);
    const isCovered = host.paused && host.standings !== undefined && actions.includes('standings');
    expect(waitingFor.length > 0 || hold !== null || actions.includes('next') || isCovered).toBe(status === 'playing');
    expect(waitingFor.filter((seat) => !players.some(({ id }) => id === seat))).toEqual([]);
    this.#secrets.follow(host);
    const hostHasKey = setup.options.judging === 'host' || setup.options.answering === 'aloud';
    const shown = [hostHasKey ? { ...host, console: null } : host, scene.viewOf('p2')];
    // A host may call the key itself wrong, and it is then shown like any miss.
    for (const { game } of shown) if (game?.tried && setup.options.judging === 'host') game.tried = [];
    expect(this.#secrets.leaksIn(shown)).toEqual([]);
    if (setup.pack) expect(this.#scores.errorsIn(before, scene.state)).toEqual([]);
    checkPresenting(scene, before);
    for (const question of scene.state.filed) checkGuesses(question);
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
  const play = ({ watched, kinds, ...setup }) => {
    const scene = new Scene(game, { ...setup, pack: kinds ? withKinds(pack) : pack }).start();
    const [random, auditor] = [seeded(setup.seed + 1), new Auditor(scene)];
    scene.audience = watched ? [] : null;
    const take = (command) => command(scene, random);
    const isPlaying = () => scene.state.status === 'playing';
    auditor.check(scene.state);
    scene.onVersion = (before) => auditor.check(before);
    for (let count = 0; count < COMMANDS; count++) take(isPlaying() && random() < 0.55 ? carryOn : meddle);
    for (let count = 0; count < MOST_MOVES_TO_END && isPlaying(); count++) take(carryOn);
    expect(isPlaying()).toBe(false);
  };
  const kinds = game === 'millionaire' ? fc.constant(false) : fc.boolean();
  const setups = { options: fc.record(options), players: oneOf(1, 2, 4), watched: fc.boolean(), kinds, seed: fc.nat() };
  fc.assert(fc.property(fc.record(setups), play), { seed: SEED, numRuns: RUNS, endOnFailure: true });
});
