// node scripts/rehearse/main.mjs [STEP]: the checks of the AWS side that need more than npm. See docs/rehearsal.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../build.mjs';
import { fail, install } from '../tools.mjs';
import { findProgram } from './programs.mjs';
import { stopAll } from './servers.mjs';
import { cutOffFromAws, runChecks, STEPS } from './steps.mjs';

const [only, ...extra] = process.argv.slice(2);
if (extra.length > 0 || (only && !Object.hasOwn(STEPS, only))) {
  fail(`Name one step, or none for all of them. The steps are ${Object.keys(STEPS).join(', ')}.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'primetime-rehearsal-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => stopAll().then(() => fail('The rehearsal was interrupted.')));
}

/** @param {string} name @param {import('./steps.mjs').Step} step @returns {Promise<string>} the outcome */
async function rehearse(name, step) {
  console.log(`\n## ${name}`);
  try {
    const { file, version } = findProgram(step.program);
    await build(step.builds);
    const folder = mkdtempSync(join(scratch, `${name}-`));
    const env = cutOffFromAws(process.env, folder);
    const given = await step.prepare({ file, folder, env });
    return `${await runChecks(name, folder, { ...env, ...given })}, with ${version}`;
  } catch (error) {
    return `NOT RUN. ${error instanceof Error ? error.message : error}`;
  } finally {
    await stopAll();
  }
}

install();
const outcomes = [];
for (const [name, step] of Object.entries(STEPS)) {
  if (!only || name === only) outcomes.push({ name, outcome: await rehearse(name, step) });
}
console.log(`\n${outcomes.map(({ name, outcome }) => `${name}: ${outcome}`).join('\n')}`);
if (!outcomes.every(({ outcome }) => outcome.startsWith('passed'))) process.exitCode = 1;
