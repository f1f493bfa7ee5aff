import { FASTEST_FINGERS } from '../../content/fastest-finger/built-in.ts';
import { TIE_BREAKS } from '../../content/tie-breaks/built-in.ts';
import { GRACE_MS } from '../../shared/core/limits.ts';
import { groupBy } from '../../shared/core/lists.ts';
import { Refusal } from '../../shared/core/problem.ts';
import { GAMES, readSetup } from '../../shared/games/registry.ts';
import { type Bank, makeBank } from '../../shared/questions/bank.ts';
import { buildReport } from '../../shared/report/build.ts';
import { type Command, decide, isDue, openRoom } from '../../shared/room/decide.ts';
import type { RoomState } from '../../shared/room/state/state.ts';
import { Views } from '../../shared/room/views/views.ts';
import { PETS } from './matrices.ts';
import { answerTo, makePack, WRONG } from './packs.ts';
import { seeded } from './random.ts';

const RECORD = { wins: 0, losses: 0 };
const OUTCOMES = { tally: RECORD, teach: 'learned', tellMatrix: { record: RECORD, notLearned: null } };

/** A tree that is three questions deep, in which a node's id is the way to it. */
function treeNode(id: string) {
  const branches = id.length < 4 ? { yes: `${id}y`, no: `${id}n`, near: `${id}y` } : undefined;
  return { id, text: `Node ${id}`, branches };
}

/** A room in the engine alone, with a clock that stands still until it is moved. Seats are p1, p2 and so on. */
export class Scene {
  now = 1_800_000_000_000;
  /** Numbers that the engine draws next, before the seeded ones. */
  rigged: number[] = [];
  state: RoomState;
  bank: Bank;
  /** The audience's responses to whatever is asked, or null while there is no audience. */
  audience: string[] | null = null;
  /** What the option `matrix` names. Null once it is deleted. */
  matrix = PETS;
  /** The jobs of the errands that have been sent. */
  readonly errands = [];
  /** Called whenever the room has come to rest, with the version before the latest. */
  onVersion?: (before: RoomState) => void;
  readonly versions = new Map<number, RoomState>();
  readonly #random: () => number;

  constructor(game: string, { players = 3, options = {}, pack = makePack(), seed = 1 } = {}) {
    this.#random = seeded(seed);
    this.bank = makeBank(pack, []);
    const seats = Array.from({ length: players }, (_, index) => ({
      name: `Player ${index + 1}`,
      tokenHash: `#${index}`,
    }));
    const first = { setup: readSetup(game, options), bank: null };
    this.state = this.#decide(openRoom(first, seats, this.#context));
  }

  get #context() {
    return { now: this.now, random: () => this.rigged.shift() ?? this.#random(), bank: this.bank, games: GAMES };
  }

  get view() {
    return this.viewOf(null);
  }

  get game() {
    return this.view.game;
  }

  get scores() {
    return this.view.players.map(({ score }) => score);
  }

  /** The phase, and whose turn it is. */
  get prompt() {
    return [this.game?.phase, this.view.turn];
  }

  /** The milliseconds left on the common clock. */
  get timeLeft() {
    return this.view.deadline - this.now;
  }

  report(audience = []) {
    const filed = new Map([...this.versions.values(), this.state].map((state) => [state.version, state.filed]));
    return buildReport({ room: this.state, pack: this.bank.pack, filed, audience });
  }

  viewOf(who: string | null) {
    const viewer = who === null ? null : { role: who === 'host' ? 'host' : 'player', id: who };
    return JSON.parse(new Views(this.state, this.#context).json(viewer));
  }

  run(command: Command): this {
    const before = this.state;
    this.versions.set(before.version, before);
    this.state = this.#decide(decide(before, command, this.#context));
    const { errand } = this.state;
    if (errand) this.errands.push(errand.job);
    if (errand) return this.run({ type: 'errand-done', outcome: { ...errand, result: OUTCOMES[errand.name] } });
    this.onVersion?.(before);
    return this;
  }

  #decide(deciding): RoomState {
    let step = deciding.next();
    while (!step.done) step = deciding.next(this.#lookUp(step.value));
    return step.value.state;
  }

  #lookUp({ name, args }) {
    if (name === 'version') return this.versions.get(args[0]);
    if (name === 'filed') return this.versions.get(args[0]).filed;
    if (name === 'closedQuestions') {
      return Object.entries(args[0]).map(([id, version]) =>
        this.versions.get(version).filed.find((one) => one.id === id),
      );
    }
    if (name === 'tree') return { base: 'base', record: RECORD };
    if (name === 'matrix') return this.matrix && { base: 'base', record: RECORD, topic: 'Pets', matrix: this.matrix };
    if (name === 'treeClosed') return null;
    if (name === 'treeNode') return treeNode(args[1]);
    if (name === 'hasAudience') return this.audience !== null;
    if (name === 'builtInTieBreaks') return TIE_BREAKS;
    if (name === 'builtInFastestFingers') return FASTEST_FINGERS;
    if (name === 'member') return null;
    return [...groupBy(this.audience ?? [], String)].map(([response, all]) => ({ response, count: all.length }));
  }

  act(who: string, action: string, { step, ...body } = {}): this {
    return this.run({ type: 'act', seat: who === 'host' ? null : who, action, body, step, arrivedAt: this.now });
  }

  /** The code that the move is refused with, or undefined if it was played. */
  refusal(who: string, action: string, body = {}): string | undefined {
    try {
      this.act(who, action, body);
    } catch (error) {
      if (error instanceof Refusal) return error.code;
      throw error;
    }
  }

  start(): this {
    return this.act('host', 'start');
  }

  join(name: string): this {
    return this.run({ type: 'join', name, tokenHash: `#${name}` });
  }

  /** Time passes, and then somebody looks at the room. */
  wait(ms: number): this {
    this.now += ms;
    return isDue(this.state, this.now) ? this.run({ type: 'wake', arrivedAt: this.now }) : this;
  }

  timeOut(): this {
    return this.wait(this.timeLeft + GRACE_MS + 1);
  }

  answer(who: string, right: boolean): this {
    const { question } = this.game;
    const choice = question.choices?.find(({ text }) => (text === answerTo(question)) === right).letter;
    return this.act(who, 'answer', choice ? { choice } : { text: right ? answerTo(question) : WRONG });
  }

  /** A typed answer. */
  say(who: string, text: string): this {
    return this.act(who, 'answer', { text });
  }

  host(action: string, body = {}): this {
    return this.act('host', action, body);
  }

  rule(player: string, right: boolean, question?: string): this {
    return this.host('rule', { player, right, question });
  }

  /** Whoever has control picks a Jeopardy card. */
  pick(category = 0, card = 0): this {
    return this.act(this.view.turn, 'choose', { category, card });
  }

  /** Spins the wheel to a sector of this kind, or to this category's. */
  spinTo(target: string | number): this {
    const sector = this.game.wheel.findIndex(({ kind, category }) => kind === target || category === target);
    this.rigged.push((sector + 0.5) / this.game.wheel.length);
    return this.act(this.view.turn, 'spin');
  }

  /** Moves the board's Daily Doubles to these `[category, card]` places. */
  hideDoubles(...spots: [number, number][]): this {
    for (const card of this.state.game.board.flatMap(({ cards }) => cards)) card.double = undefined;
    for (const [category, card] of spots) this.state.game.board[category].cards[card].double = true;
    return this;
  }
}
