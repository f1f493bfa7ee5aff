import { Database } from '../../functions/store/table/database.ts';
import { TABLE_NAME } from '../support/dynalite.ts';
import { RecordingWatchers, startInstance } from '../support/instance.ts';
import { answerTo } from '../support/packs.ts';
import { seeded } from '../support/random.ts';

const PLAIN = { answerSeconds: 0, roundSeconds: 0, dailyDoubles: 'off', playAlongSeconds: 10 };

/** A Jeopardy room in its lobby, on an instance with a clock of its own that notes each call to the store. */
export async function hall(store, options = {}, { players = ['Asha'], ...platform } = {}) {
  const calls = [];
  const client = store.client();
  const note = (next, context) => (request) => {
    calls.push(context.commandName.replace('Command', ''));
    return next(request);
  };
  client.middlewareStack.add(note, { step: 'finalizeRequest' });
  const clock = { now: 1_800_000_000_000 };
  const common = { now: () => clock.now, random: seeded(7), watchers: new RecordingWatchers() };
  const app = startInstance(new Database(client, TABLE_NAME), { ...common, ...platform });
  const room = await app.open('jeopardy', { players, options: { ...PLAIN, ...options } });

  /** Waits for the audience's push too, so that no test overlaps with one. */
  async function act(...request) {
    const reply = await app.act(room, ...request);
    await app.services.pusher.audience.finish();
    return reply;
  }

  /** Each member's token is kept under their name. */
  async function join(name, more) {
    const reply = await act(null, 'audience', { name }, more);
    if (reply.status === 201) room.tokens[name] = reply.json.token;
    return reply;
  }

  async function ask(card = 0) {
    if ((await app.view(room)).status === 'lobby') await act('host', 'start');
    const { question } = (await act((await app.view(room)).turn, 'choose', { category: 0, card })).json.game;
    const say = (who, text, more) => act(who, 'play-along', { question: question.id, text }, more);
    return { id: question.id, key: answerTo(question), say };
  }

  return {
    ...{ app, room, clock, calls, act, join, ask },
    view: (who) => app.view(room, who),
    watch: (who) => app.watch(room, who),
    summary: async () => (await app.call('GET', `/rooms/${room.code}/audience`)).json,
    another: () => startInstance(store.connect(), common),
  };
}

export const outcome = ({ status, json }) => (status < 400 ? status : json.code);
