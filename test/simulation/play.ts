import { GRACE_MS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { below, pick } from '../../shared/core/random.ts';
import { rulesOf } from '../../shared/room/state/rules.ts';
import { hostsMove } from '../support/moves.ts';
import { answerTo, makePack, WRONG } from '../support/packs.ts';
import { calmBy } from './check-screens.ts';
import type { Cluster } from './cluster.ts';
import { isRefused, isTaken, Party } from './party.ts';
import type { School } from './school.ts';
import { Seats } from './seats.ts';

const PACK = makePack(16, 5);
const MEMBERS = 3;
const MARKS = [true, true, false, null];
const STUCK_MS = 120_000;

/** For a request that takes no key. A repeat may leave a spare room or tree behind. */
export async function create(cluster: Cluster, path: string, request) {
  for (;;) {
    const reply = await cluster.request('POST', path, request);
    if (isTaken(reply)) return reply.json;
    if (isRefused(reply) || reply.status === 500) throw new Error(`setup: ${reply.json.detail}`);
  }
}

async function join(party: Party, where: 'players' | 'audience', name: string, school?: School) {
  const isByPass = name === school?.leaver.name;
  const grant = await (isByPass ? school.seatLeaver(party) : party.send(undefined, where, { name }));
  if (!grant) return undefined;
  party.tokens[grant.id] = grant.token;
  if (name === 'Fan 0') party.openScreen(grant.id);
  else party.watch(grant.id);
  return grant.id;
}

/** The host's part in a presented game. Gives nothing if there is none just now. */
function present(party: Party): Promise<unknown> | undefined {
  const { view, cluster } = party;
  const { random } = cluster;
  const { step, players, marks, time, waitingFor, wakeAt } = view;
  const send = (action, body) => party.send('host', action, body);
  const roll = random();
  if (roll < 0.06) return send('standings', { show: true });
  if (roll < 0.1 && time) return send('add-time', { minutes: 0.25 });
  if (roll < 0.4 && marks) return send('rule', { player: pick(random, players).id, right: pick(random, MARKS) });
  if (roll < 0.25 && waitingFor.length > 0) return standIn(party);
  if (waitingFor.length > 0 || wakeAt !== null ? roll < 0.85 : roll < 0.45) return undefined;
  // A clicker bounces, and each press has a key of its own.
  return Promise.all(range(1 + below(random, 2)).map(() => send('next', { step })));
}

async function standIn(party: Party): Promise<unknown> {
  const view = await party.look('host');
  const move = view && hostsMove(view, party.cluster.random);
  return move && party.send('host', move.action, { ...move.body, step: view.step });
}

async function moveHost(party: Party, seats: Seats, setup): Promise<unknown> {
  const { random } = party.cluster;
  const { status, paused, hold, players, waitingFor, step, game } = party.view;
  const send = (action, body = {}) => party.send('host', action, body);
  const player = pick(random, players).id;
  // The amount names the move. With no key, only the receipt that the server gives it keeps it from being played twice.
  const adjust = (keyed) => party.send('host', 'adjust', { player, by: party.moves.length + 1 }, { keyed });
  if (status === 'lobby') return (await send('start')) && Promise.all([adjust(false), adjust(false)]);
  if (status === 'over') return send('next-game', { ...setup, step });
  if (paused) return party.view.standings && random() < 0.5 ? send('standings', { show: false }) : send('resume');
  if (hold?.for === 'host') {
    const group = (await party.look('host'))?.console.dockets[0]?.groups.find(({ pending }) => pending);
    return group && send('rule', { player: group.players[0], right: random() < 0.6 });
  }
  // Somebody whose join was never answered has a seat and no token.
  if (waitingFor.some((id) => !party.tokens[id] && !players.find((one) => one.id === id).bot)) return send('skip');
  const presenting = rulesOf(party.view.setup).pace !== 'players' && present(party);
  if (presenting) return presenting;
  const giveTime = () => {
    seats.extraTime[player] = below(random, 3);
    return send('extra-time', { player, seconds: seats.extraTime[player] });
  };
  const choices = [() => adjust(true), () => adjust(false), () => adjust(false), () => send('pause'), giveTime];
  if (game.kind !== 'twenty-questions') choices.push(...['undo', 'skip'].map((action) => () => send(action, { step })));
  if (game.last?.question) choices.push(() => send('rule', { player, right: random() < 0.5 }));
  return random() < 0.35 && pick(random, choices)();
}

async function moveMember(party: Party, member: string, answered: Set<string>): Promise<unknown> {
  const { random, scheduler } = party.cluster;
  const { question } = party.view.game ?? {};
  if (random() < 0.05) return party.look(member, pick(random, ['', '/audience']));
  if (!question || (answered.has(question.id) && random() < 0.95)) return undefined;
  answered.add(question.id);
  // Some wait for the last moments of the clock, or of the audience's own time.
  const closesAt = party.view.hold?.until ?? (party.view.deadline && party.view.deadline + GRACE_MS);
  if (closesAt && random() < 0.3) await scheduler.sleep(Math.max(0, closesAt - scheduler.now - 700 + random() * 900));
  const answer = question.choices
    ? { choice: pick(random, question.choices).letter }
    : { text: pick(random, [answerTo(question), WRONG]) };
  return party.send(member, 'play-along', { question: question.id, ...answer });
}

/** Leaves each screen open until it has had its time to catch up with the last move. */
async function closeScreens({ screens, cluster: { scheduler } }: Party): Promise<void> {
  const endedAt = scheduler.now;
  const close = async (screen) => {
    while (scheduler.now < Math.min(calmBy(screen, endedAt), endedAt + STUCK_MS)) await scheduler.sleep(2000);
    screen.close();
  };
  await Promise.all(screens.map(close));
}

/** Opens a room and plays in it, game after game, until this many moves have been acknowledged. It may be a class's. */
export async function play(cluster: Cluster, setup, moves: number, school?: School): Promise<Party> {
  const { random, scheduler } = cluster;
  const body = { ...setup, pack: PACK, players: ['Asha', 'Ben'], class: school?.id };
  const party = new Party(cluster, await create(cluster, '/rooms', { body, token: school?.key }));
  const [host, first, second] = Object.keys(party.tokens);
  for (const who of [host, first]) party.openScreen(who);
  for (const who of [undefined, second]) party.watch(who);
  const seats = new Seats(party);
  while (!party.view) await party.look('host');
  if (setup.game !== 'twenty-questions') await party.send('host', 'add-bot', { skill: 1 + below(random, 3) });

  let progress = { taken: party.taken, at: scheduler.now };
  async function keep(pauseMs: number, move: () => Promise<unknown>): Promise<void> {
    while (party.taken < moves) {
      if (party.taken > progress.taken) progress = { taken: party.taken, at: scheduler.now };
      if (scheduler.now > progress.at + STUCK_MS) throw new Error(`stuck: ${setup.game} takes no more moves`);
      await move();
      await scheduler.sleep(random() * pauseMs);
    }
  }
  async function playAlong(index: number): Promise<void> {
    await scheduler.sleep(random() * 5000);
    const [member, answered] = [await join(party, 'audience', `Fan ${index}`), new Set<string>()];
    if (member) await keep(2000, () => moveMember(party, member, answered));
  }
  await Promise.all([
    ...['Chloé', 'Dev'].map((name) => join(party, 'players', name, school)),
    ...range(2).map(() => keep(2000, () => seats.move())),
    keep(4000, () => moveHost(party, seats, setup)),
    ...range(setup.options.playAlongSeconds ? MEMBERS : 0).map(playAlong),
  ]);
  await closeScreens(party);
  return party;
}
