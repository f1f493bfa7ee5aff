import type { GameRequest } from '../../../shared/api/schemas/requests.ts';
import type { Caller } from '../../play/callers.ts';
import { latestRoom } from '../../play/loader.ts';
import { Uploads } from '../../store/uploads.ts';
import { requireSpareColumn } from '../../teaching/classes.ts';
import { fileRoom } from '../../teaching/filing.ts';
import { type Handler, inRoom } from '../request.ts';
import { readChoice } from './game-choice.ts';
import { actionHandler } from './moves.ts';

const changeGame = actionHandler('next-game', async (asked: GameRequest, { store, database }, { teacher, caller }) => {
  const { entry } = caller as Caller;
  const schoolClass = entry.classId && (await store.classes.find(entry.classId));
  if (schoolClass) await requireSpareColumn(store, schoolClass);
  const choice = await readChoice(store.library, asked, teacher?.id);
  await new Uploads(database).holdFor(entry, choice.pack?.pack.questions);
  return { choice };
});

/** A teacher's list names each room by its latest game. A room keeps only so many reports, so the marks are filed now. */
export const nextGame: Handler = inRoom(async (request, services, { entry }, principal) => {
  const reply = await changeGame(request, services, principal);
  if (!entry.teacher) return reply;
  const { store } = services;
  const { state, bank } = await latestRoom(store, entry);
  const shown = { game: state.setup.game, title: bank.pack.title, at: request.arrivedAt };
  await store.hostedRooms.change(entry, (old) => ({ ...old, ...shown }));
  await fileRoom(services, { entry, state });
  return reply;
});
