import { describe, expect, it } from 'vitest';
import { quickDatabaseOver } from '../../simulation/quick-sdk.ts';
import { openStore } from '../../simulation/store.ts';
import { openSchool } from '../../support/school.ts';

/** A class of one, over a table in which a call can be held up. */
async function schoolWithDelays() {
  const table = openStore();
  let trap;
  async function wire(call) {
    if (trap?.pattern.test(call.operation + JSON.stringify(call.input))) await trap.hold();
    return table(call);
  }
  const school = await openSchool({ connect: () => quickDatabaseOver(wire) }, ['Asha']);

  /** Sends a request as far as its first call like this, if it makes one. Gives a function that lets it finish. */
  function holdAt(pattern, send) {
    return new Promise((held) => {
      const hold = () => {
        trap = undefined;
        return new Promise((release) => held(() => release() ?? sent));
      };
      trap = { pattern, hold };
      const sent = send().finally(() => held(() => sent));
    });
  }
  return {
    ...school,
    holdAt,
    passItems: async () => (await table.contents()).filter((item) => item.includes('pass#')),
  };
}

describe('a slow reader of the gradebook', () => {
  it('does not file an answer that has been undone meanwhile', async () => {
    const { openQuiz, pupils, marks, holdAt } = await schoolWithDelays();
    const { ask, host } = await openQuiz(pupils);
    await ask(true);
    const finish = await holdAt(/^PutItem.*sheet#/, marks);
    await host('undo');
    expect(await marks()).toEqual([[]]);
    await finish();
    expect(await marks()).toEqual([[]]);
  });

  it('does not erase the answer that followed an undo', async () => {
    const { openQuiz, pupils, marks, holdAt } = await schoolWithDelays();
    const { ask, host } = await openQuiz(pupils);
    await ask(false);
    await marks();
    await host('undo');
    const finish = await holdAt(/^(DeleteItem|PutItem.*rooms#)/, marks);
    await ask(true);
    expect(await marks()).toEqual([['1/1']]);
    await finish();
    expect(await marks()).toEqual([['1/1']]);
  });
});

describe('replacing a pass', () => {
  const more = { key: 'the key of one request' };

  it('leaves no item of the old one if it is cut short, and sent again', async () => {
    const { ok, path, key, holdAt, passItems } = await schoolWithDelays();
    const replace = () => ok('POST', `${path}/passes`, key, {}, more);
    await holdAt(/DeleteRequest/, replace);
    await replace();
    expect(await passItems()).toHaveLength(1);
  });

  it('leaves none of a pupil who is deleted, even if it is never finished', async () => {
    const { inClass, pupils, holdAt, passItems } = await schoolWithDelays();
    await holdAt(/DeleteRequest/, () => inClass('POST', '/passes'));
    await inClass('DELETE', `/pupils/${pupils[0].id}`);
    expect(await passItems()).toEqual([]);
  });

  it('does not take the place of a later one when a slow copy of it lands', async () => {
    const { api, ok, path, key, inClass, holdAt } = await schoolWithDelays();
    const replace = () => ok('POST', `${path}/passes`, key, {}, more);
    const finish = await holdAt(/PutRequest/, replace);
    const replies = [await replace(), await inClass('POST', '/passes')];
    await finish();
    const statusWith = async ({ pupils }) => (await api.call('GET', '/me', { token: pupils[0].pass })).status;
    expect(await Promise.all(replies.map(statusWith))).toEqual([401, 200]);
  });
});
