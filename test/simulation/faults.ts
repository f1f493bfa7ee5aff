import { TABLE_NAME } from '../../infra/local/table.ts';
import { below, type Random } from '../../shared/core/random.ts';
import { latency, type Scheduler } from './scheduler.ts';
import type { Call, Reply, Wire } from './store.ts';

/** The chance of each fault: for one attempt at a store call, for one batch, for one push, and for one message to a screen's socket. */
const RATES = {
  store: { throttled: 0.03, failed: 0.02, 'reply lost': 0.04, 'landed late': 0.01, died: 0.004 },
  batch: { 'partly served': 0.15 },
  push: { 'push lost': 0.06, 'push failed': 0.04 },
  socket: { 'socket died': 0.005 },
};
const LATEST_LANDING_MS = 10_000;

const refusal = (statusCode: number, type: string): Reply => ({ statusCode, body: { __type: `dynamodb#${type}` } });
const timeOut = (): Error => Object.assign(new Error('No reply came.'), { name: 'TimeoutError' });

export interface Weather {
  scheduler: Scheduler;
  random: Random;
  /** With none, calls are only delayed. */
  rates: Record<string, number>;
  count(what: string): void;
}

/** Some runs are five times as rough as others. */
export function drawRates(random: Random): Weather['rates'] {
  const severity = 0.5 + 2 * random();
  const rates = Object.values(RATES).flatMap((kind) => Object.entries(kind));
  return Object.fromEntries(rates.map(([fault, rate]) => [fault, rate * severity]));
}

/** Draws the fault that meets one call of this kind, if any, and counts it. */
export function drawFault(weather: Weather, kind: keyof typeof RATES): string | undefined {
  let roll = weather.random();
  for (const fault in RATES[kind]) {
    roll -= weather.rates[fault] ?? 0;
    if (roll >= 0) continue;
    weather.count(fault);
    return fault;
  }
  return undefined;
}

/** A busy table does the first part of a batch, and hands the rest back. */
async function servePartly(store: Wire, { operation, input }: Call, random: Random): Promise<Reply> {
  const asked = input.RequestItems[TABLE_NAME];
  const parts = asked.Keys ?? asked;
  const served = 1 + below(random, parts.length - 1);
  const batchOf = (some) => ({ [TABLE_NAME]: asked.Keys ? { ...asked, Keys: some } : some });
  const reply = await store({ operation, input: { RequestItems: batchOf(parts.slice(0, served)) } });
  const rest = { [asked.Keys ? 'UnprocessedKeys' : 'UnprocessedItems']: batchOf(parts.slice(served)) };
  return served < parts.length ? { ...reply, body: { ...reply.body, ...rest } } : reply;
}

/** One instance's way to the store. A dead instance hears nothing more, though what it has sent may still land. */
export function faultyWire(store: Wire, weather: Weather, life: { dead: boolean }): Wire {
  const { scheduler, random } = weather;
  return (call) =>
    new Promise((resolve, reject) => {
      if (life.dead) return;
      const fault = drawFault(weather, 'store');
      const hear = (outcome: Reply | Error) =>
        scheduler.after(latency(random), () => {
          if (life.dead) return;
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome);
        });
      weather.count('store calls');
      if (fault === 'throttled') return hear(refusal(400, 'ProvisionedThroughputExceededException'));
      if (fault === 'failed') return hear(refusal(500, 'InternalServerError'));
      if (fault === 'landed late') {
        scheduler.after(random() * LATEST_LANDING_MS, () => store(call));
        return hear(timeOut());
      }
      if (fault === 'died') {
        life.dead = true;
        if (random() < 0.5) return;
      }
      scheduler.after(latency(random), async () => {
        const isPartial = call.operation.startsWith('Batch') && drawFault(weather, 'batch');
        const reply = await (isPartial ? servePartly(store, call, random) : store(call));
        hear(fault === 'reply lost' ? timeOut() : reply);
      });
    });
}
