/**
 * Does one piece of work at a time for each key. Whoever asks meanwhile is gathered into the next piece, which starts
 * after they asked: a read that is already under way may have missed a write that they know of.
 * A Lambda has one request at a time, so there every batch is of one.
 */
export class Batches<Item, Result> {
  readonly #work: (items: [Item, ...Item[]]) => Promise<Result>;
  readonly #running = new Map<string, Promise<Result>>();
  readonly #next = new Map<string, { items: Item[]; result: Promise<Result> }>();

  constructor(work: (items: [Item, ...Item[]]) => Promise<Result>) {
    this.#work = work;
  }

  /** Gives the result of the batch that the item was in. */
  add(key: string, item: Item): Promise<Result> {
    const [running, next] = [this.#running.get(key), this.#next.get(key)];
    if (next) {
      next.items.push(item);
      return next.result;
    }
    if (!running) return this.#start(key, [item]);
    const items: [Item] = [item];
    const start = (): Promise<Result> => {
      this.#next.delete(key);
      return this.#start(key, items);
    };
    const result = running.then(start, start);
    this.#next.set(key, { items, result });
    return result;
  }

  #start(key: string, items: [Item, ...Item[]]): Promise<Result> {
    const running = this.#work(items).finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    return running;
  }
}
