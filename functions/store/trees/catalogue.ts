import { BUILT_IN_TREES } from '../../../content/trees/built-in.ts';
import { refuse } from '../../../shared/core/problem.ts';
import type { TreeLine, TreeRecord } from '../../../shared/games/twenty-questions/tree.ts';
import words from '../../../shared/messages/en/server/trees.ts';
import { ABSENT, type Database, type Item } from '../table/database.ts';
import { randomId } from '../table/secrets.ts';
import type { Nodes } from './nodes.ts';

export interface Tree {
  id: string;
  title: string;
  frozen: boolean;
  /** When it was last renamed, frozen or thawed, or 0. */
  settingsAt: number;
  /** What its nodes are filed under. */
  base: string;
}

interface Tally extends TreeRecord {
  /** The latest games counted, so that counting one again changes nothing. */
  games: string[];
}

type RecordItem = Item & Tally;

const CATALOGUE = 'trees';
const GAMES_REMEMBERED = 200;
const TALLY_ATTEMPTS = 50;

function treeOf({ id, title, frozen, settingsAt = 0, base }: Tree): Tree {
  return { id, title, frozen, settingsAt, base };
}

/** Which trees there are, and the computer's record with each. */
export class Catalogue {
  readonly #database: Database;
  readonly #nodes: Nodes;
  readonly #bases = new Map<string, string>();

  constructor(database: Database, nodes: Nodes) {
    this.#database = database;
    this.#nodes = nodes;
  }

  /** The tree is listed only once all of it is stored. False if the id is taken. */
  async create(id: string, title: string, lines: readonly TreeLine[], base = randomId()): Promise<boolean> {
    await this.#nodes.plant(base, lines);
    return this.#database.putIf({ pk: CATALOGUE, sk: id, id, title, frozen: false, base }, ABSENT);
  }

  /** A built-in tree is planted when it is first wanted, and from then on is the install's own. */
  async find(id: string): Promise<Tree | undefined> {
    if (!/^[\w-]{1,100}$/.test(id)) return undefined;
    const item = await this.#database.get<Item & Tree>({ pk: CATALOGUE, sk: id });
    const builtIn = BUILT_IN_TREES.get(id);
    if (item || !builtIn) return item && treeOf(item);
    await this.create(id, builtIn.title, builtIn.lines());
    return this.find(id);
  }

  async require(id: string): Promise<Tree> {
    return (await this.find(id)) ?? refuse('not_found', words.noSuchTree());
  }

  async baseOf(id: string): Promise<string> {
    const base = this.#bases.get(id) ?? (await this.require(id)).base;
    this.#bases.set(id, base);
    return base;
  }

  async list(): Promise<Omit<Tree, 'base' | 'settingsAt'>[]> {
    const trees = new Map([...BUILT_IN_TREES].map(([id, { title }]) => [id, { id, title, frozen: false }]));
    for (const { id, title, frozen } of await this.#database.query<Item & Tree>(CATALOGUE))
      trees.set(id, { id, title, frozen });
    return [...trees.values()];
  }

  update(tree: Tree): Promise<void> {
    return this.#database.put({ pk: CATALOGUE, sk: tree.id, ...tree });
  }

  async record(id: string): Promise<TreeRecord> {
    const { wins, losses } = await this.#recordItem(id);
    return { wins, losses };
  }

  tally(id: string, game: string, won: boolean): Promise<TreeRecord> {
    return this.#changeRecord(id, ({ wins, losses, games }) =>
      games.includes(game)
        ? undefined
        : {
            wins: wins + Number(won),
            losses: losses + Number(!won),
            games: [...games.slice(1 - GAMES_REMEMBERED), game],
          },
    );
  }

  /** Keeps the higher of each count. Wins and losses only rise, so the higher is the more recent. */
  raiseRecord(id: string, least: TreeRecord): Promise<TreeRecord> {
    return this.#changeRecord(id, ({ wins, losses, games }) =>
      wins >= least.wins && losses >= least.losses
        ? undefined
        : { wins: Math.max(wins, least.wins), losses: Math.max(losses, least.losses), games },
    );
  }

  async #changeRecord(id: string, change: (old: Tally) => Tally | undefined): Promise<TreeRecord> {
    for (let attempt = 0; attempt < TALLY_ATTEMPTS; attempt++) {
      const { pk, sk, wins, losses, games } = await this.#recordItem(id);
      const changed = change({ wins, losses, games });
      if (!changed) return { wins, losses };
      const unchanged = {
        expression: 'wins = :wins AND losses = :losses',
        values: { ':wins': wins, ':losses': losses },
      };
      if (await this.#database.putIf<RecordItem>({ pk, sk, ...changed }, wins + losses === 0 ? ABSENT : unchanged)) {
        return { wins: changed.wins, losses: changed.losses };
      }
    }
    return refuse('busy', words.busy());
  }

  async #recordItem(id: string): Promise<RecordItem> {
    const key = { pk: `record#${id}`, sk: 'record' };
    return (await this.#database.get<RecordItem>(key)) ?? { ...key, wins: 0, losses: 0, games: [] };
  }
}
