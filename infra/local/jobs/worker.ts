import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Job, RunJob } from '../../../functions/runtime/runtime.ts';
import { Refusal, refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/jobs.ts';
import { type Order, type Outcome, resultOf } from './exchange.ts';
import { type JobTable, nameOf } from './table.ts';

export const WORKER_LIMITS = {
  /** The largest gradebook's workbook needs about 250. */
  heapMb: 384,
  /** Several times what the largest file takes, and less than a client waits before it sends the file again. */
  deadlineMs: 25_000,
  idleMs: 60_000,
  /** For each kind of job. One that waits may hold 4 MB. */
  waiting: 8,
};

/** Node aborts when its heap is full, which Windows reports as 134. The system kills what takes too much of its memory. */
const OUT_OF_MEMORY = ['SIGABRT', 'SIGTRAP', 'SIGKILL', 134];

interface Task {
  order: Order;
  settle(outcome: Outcome): void;
}

/**
 * Does jobs one at a time, in a process that starts when it is needed. It is not a thread, because a thread that
 * passes its heap limit in one large allocation takes the whole process with it, and because `NODE_OPTIONS` overrides
 * a thread's limit.
 */
export class Worker {
  readonly #program: string;
  readonly #table: JobTable;
  readonly #limits: typeof WORKER_LIMITS;
  /** The kinds of job take turns, so a flood of uploads can neither fill a report's line nor hold it up for long. */
  readonly #lines = new Map<string, Task[]>();
  #running: Task | undefined;
  #child: ChildProcess | undefined;
  /** The running job's deadline, or else the end of the idle time. */
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** `program` is a built file that serves the same table. */
  constructor(program: string, table: JobTable, limits = WORKER_LIMITS) {
    this.#program = program;
    this.#table = table;
    this.#limits = limits;
  }

  readonly run = (async (job: Job, ...args: unknown[]) => {
    const name = nameOf(job, this.#table);
    const line = this.#lines.get(name) ?? [];
    if (this.#isClosed || line.length >= this.#limits.waiting) refuse('busy', words.busy());
    const outcome = new Promise<Outcome>((settle) => line.push({ order: { name, args }, settle }));
    this.#lines.set(name, line);
    if (!this.#running) this.#next();
    return resultOf(await outcome);
  }) as RunJob;

  close(): void {
    this.#isClosed = true;
    const error = new Refusal('busy', words.busy());
    for (const task of [...this.#lines.values()].flat()) task.settle({ error });
    this.#lines.clear();
    this.#stop(error);
  }

  #next(): void {
    const [name = '', [task, ...others] = []] = [...this.#lines][0] ?? [];
    this.#lines.delete(name);
    if (others.length > 0) this.#lines.set(name, others);
    this.#running = task;

    clearTimeout(this.#timer);
    const { deadlineMs, idleMs } = this.#limits;
    if (task) {
      const tooSlow = words.tooSlow({ seconds: deadlineMs / 1000 });
      this.#timer = setTimeout(() => this.#stop(new Refusal('too_large', tooSlow)), deadlineMs);
      this.#send(task.order);
    } else if (this.#child) this.#timer = setTimeout(() => this.#stop(), idleMs).unref();
  }

  #send(order: Order): void {
    try {
      this.#child ??= this.#start();
      // If the process has died, its exit says why.
      this.#child.send(order, () => {});
    } catch (error) {
      this.#stop(error);
    }
  }

  #finish(outcome: Outcome): void {
    this.#running?.settle(outcome);
    this.#next();
  }

  /** Ends the process, and fails the job that it is doing. The next job starts another. */
  #stop(error?: unknown): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
    this.#finish({ error });
  }

  #start(): ChildProcess {
    const child = fork(this.#program, {
      // Less room for new objects keeps the peak tens of megabytes lower, for a little more time.
      execArgv: [`--max-old-space-size=${this.#limits.heapMb}`, '--max-semi-space-size=4'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const isCurrent = (): boolean => child === this.#child;
    child.on('message', (outcome: Outcome) => isCurrent() && this.#finish(outcome));
    child.on('error', (error) => isCurrent() && this.#stop(error));
    let complaint = '';
    child.stderr?.on('data', (text) => {
      complaint = `${complaint}${text}`.slice(-2000);
    });
    (child.stderr as Socket | null)?.unref();
    // A worker in the middle of a job would not notice that its server has gone.
    const kill = (): boolean => child.kill('SIGKILL');
    process.once('exit', kill);
    child.on('close', (code, signal) => {
      process.off('exit', kill);
      if (isCurrent()) this.#stop(causeOf(signal ?? code ?? 0, complaint));
    });
    child.unref();
    child.channel?.unref();
    return child;
  }
}

function causeOf(end: string | number, complaint: string): Error {
  if (OUT_OF_MEMORY.includes(end)) return new Refusal('too_large', words.outOfMemory());
  // The log has an error's kind and its stack, but not its message.
  return Object.assign(new Error(`The worker exited with ${end}.`), { name: `WorkerExit ${end}`, stack: complaint });
}
