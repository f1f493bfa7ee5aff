import { classKey } from '../../functions/store/school/classes.ts';
import { tidySchool } from '../../functions/teaching/tidy.ts';
import type { School } from './school.ts';

/**
 * No gradebook shows a deleted pupil, and after the daily tidy the table has nothing of theirs. Their id, which is
 * random, stays for a while in the class's list of what was deleted and in the records of keyed requests.
 */
export async function* checkErasure(school: School, { services, table }): AsyncGenerator<string> {
  const { id, name, passes } = school.leaver;
  const { endedAt } = passes.at(-1);
  const reads = school.exchanges.filter(({ path }) => path.endsWith('/gradebook')).flatMap(({ copies }) => copies);
  if (reads.some(({ sentAt, json }) => sentAt > endedAt && JSON.stringify(json ?? '').includes(id))) {
    yield `not erased: a gradebook showed ${name} after they were deleted`;
  }
  await tidySchool(services);
  for (const item of await table.contents()) {
    const { pk, sk } = JSON.parse(item);
    // Other rooms have a guest of the same name.
    const holdsName = pk.S.startsWith('class') && item.includes(name);
    const holdsId = item.includes(id) && pk.S !== classKey(school.id).pk && !pk.S.startsWith('request#');
    if (holdsName || holdsId) yield `not erased: ${pk.S} ${sk.S} still has ${name}`;
  }
}
