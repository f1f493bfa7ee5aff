import assert from 'node:assert';
import { startDatabase } from '../support/dynalite.ts';
import { Cloud } from './cost/cloud.ts';
import { Party } from './cost/party.ts';
import { centsFor, PRICES, totalCents } from './cost/prices.ts';
import { printTable } from './table.ts';

const TARGET_CENTS = 1.8;
const QUESTIONS = 61;
const PUPILS = 30;
const EVENT = { audience: 1000, samples: [16, 48] };

// With no round clock, every card is played.
const jeopardy = (options) => ({ game: 'jeopardy', options: { roundSeconds: 0, answerSeconds: 20, ...options } });
const CLASS_GAME = [jeopardy({ answering: 'everyone', penalties: false })];
const EVENT_GAME = [jeopardy({ playAlongSeconds: 15 })];
const EVENING = [
  jeopardy(),
  { game: 'wheel' },
  { game: 'millionaire' },
  { game: 'high-low', options: { mode: 'predict', draws: 20 } },
  { game: 'twenty-questions' },
];

async function measure(games, people, spread) {
  const database = await startDatabase();
  const cloud = new Cloud(database.client(), spread);
  const [party, began] = [new Party(cloud), cloud.now];
  await party.play(games, people).finally(database.stop);
  assert(!cloud.usage.faults, 'A push failed, so the count is short.');
  return { ...cloud.usage, answers: party.answers, length: (cloud.now - began) / 60_000 };
}

async function lesson(spread) {
  const usage = await measure(CLASS_GAME, { seats: PUPILS }, spread);
  assert.equal(usage.answers, PUPILS * QUESTIONS);
  return usage;
}

/** Whole games, since a member's item grows with each answer, but small audiences, carried on in a straight line. */
async function event() {
  const [few, more] = EVENT.samples;
  const low = await measure(EVENT_GAME, { seats: 3, audience: few });
  const high = await measure(EVENT_GAME, { seats: 3, audience: more });
  const steps = (EVENT.audience - few) / (more - few);
  const scaled = Object.keys(low).map((key) => [key, low[key] + (high[key] - low[key]) * steps]);
  return { ...Object.fromEntries(scaled), length: high.length, lostWrites: high.lostWrites };
}

const SCENES = {
  Class: () => lesson(1),
  'Class, scattered': () => lesson(4),
  'Family evening': () => measure(EVENING, { seats: 4 }),
  'Event (extrapolated)': event,
};
const results = [];
for (const [name, run] of Object.entries(SCENES)) {
  if (name === (process.argv[2] ?? name)) results.push([name, await run()]);
}

const count = (number) => Math.round(number).toLocaleString('en-US');
const row = (label, cell) => ({
  '': label,
  ...Object.fromEntries(results.map(([name, usage]) => [name, cell(usage)])),
});
printTable([
  row('Minutes', (usage) => count(usage.length)),
  row('Answers', (usage) => count(usage.answers)),
  row('Checks for a missed push', (usage) => count(usage.checks)),
  row('Writes that lost a race', (usage) => count(usage.lostWrites)),
  ...Object.entries(PRICES).map(([item, { name, dollars }]) =>
    row(`${name}, $${dollars} a million`, (usage) => `${count(usage[item])} (${centsFor(usage, item).toFixed(2)}¢)`),
  ),
  row('**Total**', (usage) => `**${totalCents(usage).toFixed(2)}¢**`),
]);
for (const [name, usage] of results.filter(([name]) => name.startsWith('Class'))) {
  const over = totalCents(usage) - TARGET_CENTS;
  console.log(`\n${name}: the target of ${TARGET_CENTS}¢ is ${over > 0 ? `missed by ${over.toFixed(2)}¢` : 'met'}.`);
}
