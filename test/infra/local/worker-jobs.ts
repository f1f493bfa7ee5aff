import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/requests.ts';
import { messages } from '../../../shared/messages/message.ts';

/** What the worker's tests ask of it. */
export const TEST_JOBS = {
  pid: () => process.pid,
  echo: (value) => value,
  refuses: () => refuse('invalid_file', words.keyTooLong({ most: 3 }), { encoding: 'gbk' }),
  refusesInNewWords: () => refuse('invalid_file', messages('late', { no: 'Not {what}.' }).no({ what: '{this}' })),
  fails: () => JSON.parse('{'),
  exits: () => process.exit(1),
  hoards() {
    for (const hoard = []; ; ) hoard.push(new Array(4_000_000).fill(''));
  },
  spins() {
    for (;;);
  },
};
