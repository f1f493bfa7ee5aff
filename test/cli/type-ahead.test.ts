import { PassThrough } from 'node:stream';
import { setImmediate as tick } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Terminal } from '../../cli/play/terminal.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

function open(isTTY: boolean) {
  const input = Object.assign(new PassThrough(), { isTTY });
  const type = (keys: string) => tick(input.write(keys));
  return { terminal: new Terminal(input, new PassThrough(), () => {}), type };
}

test('keys that were pressed before a prompt, or twice over, do not reply to it', async () => {
  const { terminal, type } = open(true);
  await type('paris\rmore\r');
  expect(await terminal.line('Asha')).toBe('paris');
  terminal.dropTypeAhead();
  await type('\rrome\r');
  expect(await terminal.line('Ben')).toBe('rome');

  terminal.dropTypeAhead();
  vi.advanceTimersByTime(300);
  await type('\r');
  expect(await terminal.line('Cy')).toBe('');
});

test('a pipe’s keys are all kept', async () => {
  const { terminal, type } = open(false);
  await type('paris\n\n');
  await terminal.line('Asha');
  terminal.dropTypeAhead();
  expect(await terminal.line('Ben')).toBe('');
});
