import { refuse } from '../../../shared/core/problem.ts';
import type { TreeRecord } from '../../../shared/games/twenty-questions/tree.ts';
import words from '../../../shared/messages/en/server/trees.ts';
import type { Database, Item, Key } from '../table/database.ts';

interface Tally extends TreeRecord {
  /** The latest results counted or taken back, so that doing so again changes nothing. */
  games: string[];
}

type RecordItem = Item & Tally & { revision?: number };

const GAMES_REMEMBERED = 200;
const TALLY_ATTEMPTS = 50;

/** The computer's wins and losses with each tree. */
export class Records {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async read(tree: string): Promise<TreeRecord> {
    const { wins, losses } = await this.#item(tree);
    return { wins, losses };
  }

  /** Counts a result, or with -1 takes it back, once for each `id`. */
  add(tree: string, id: string, count: keyof TreeRecord, by: 1 | -1): Promise<TreeRecord> {
    return this.#change(tree, (old) =>
      old.games.includes(id)
        ? undefined
        : { ...old, [count]: Math.max(0, old[count] + by), games: [...old.games.slice(1 - GAMES_REMEMBERED), id] },
    );
  }

  /** Keeps the higher of each count, which is the more recent unless a game has been undone. */
  raise(tree: string, least: TreeRecord): Promise<TreeRecord> {
    return this.#change(tree, ({ wins, losses, games }) =>
      wins >= least.wins && losses >= least.losses
        ? undefined
        : { wins: Math.max(wins, least.wins), losses: Math.max(losses, least.losses), games },
    );
  }

  delete(tree: string): Promise<void> {
    return this.#database.delete(keyOf(tree));
  }

  async #change(tree: string, change: (old: Tally) => Tally | undefined): Promise<TreeRecord> {
    for (let attempt = 0; attempt < TALLY_ATTEMPTS; attempt++) {
      const { wins, losses, games, revision = 0 } = await this.#item(tree);
      const changed = change({ wins, losses, games });
      if (!changed) return { wins, losses };
      const unchanged = {
        expression: 'attribute_not_exists(revision) OR revision = :read',
        values: { ':read': revision },
      };
      if (await this.#database.putIf<RecordItem>({ ...keyOf(tree), ...changed, revision: revision + 1 }, unchanged)) {
        return { wins: changed.wins, losses: changed.losses };
      }
    }
    return refuse('busy', words.busy());
  }

  async #item(tree: string): Promise<RecordItem> {
    return (await this.#database.get<RecordItem>(keyOf(tree))) ?? { ...keyOf(tree), wins: 0, losses: 0, games: [] };
  }
}

function keyOf(tree: string): Key {
  return { pk: `record#${tree}`, sk: 'record' };
}
