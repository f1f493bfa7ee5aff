import { Database } from '../../../functions/store/table/database.ts';
import { openDataFolder } from '../../../infra/local/data-folder.ts';
import { ensureTable, TABLE_NAME } from '../../../infra/local/table.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { OWNER_KEY, startInstance } from '../../support/instance.ts';
import { Crowd } from '../cost/crowd.ts';
import { classWithYear, ok } from '../school/year.ts';

/** Puts large things in a data folder while no server has it. Each is made once, when it is first asked for. */
export function storedIn(folder) {
  function once(make) {
    let made;
    async function inFolder(input) {
      const store = await openDataFolder(folder);
      await ensureTable(store.connect());
      const connect = () => new Database(store.connect(), TABLE_NAME);
      return make(startInstance(connect()), input, { connect, client: store.connect }).finally(store.stop);
    }
    return (input) => (made ??= inFolder(input));
  }
  return {
    pack: once(async (api, pack) => (await ok(api, 'POST', '/packs', OWNER_KEY, pack)).id),
    tree: once(async (api, file) => (await ok(api, 'POST', '/trees', OWNER_KEY, file)).id),
    usualClass: once(async (api) => (await classWithYear(api, 35, 200)).id),
    largestClass: once(async (api) => (await classWithYear(api, LIMITS.pupils, LIMITS.columns)).id),
    room: once(async (_api, _input, store) => {
      const crowd = new Crowd(store);
      await crowd.gather(LIMITS.audience);
      await crowd.play();
      return crowd.room;
    }),
  };
}
