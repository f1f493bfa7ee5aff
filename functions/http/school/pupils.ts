import { PRACTICE } from '../../../shared/school/contract/codes.ts';
import type { LiveRooms, PupilHome } from '../../../shared/school/contract/replies.ts';
import { homeworkAnswerRequest } from '../../../shared/school/contract/requests.ts';
import { NO_WORK, progressOf, turnOf } from '../../../shared/school/work.ts';
import type { Services } from '../../instance/services.ts';
import { receiptFor } from '../../store/rooms/receipts.ts';
import type { PassClaim } from '../../store/school/classes.ts';
import { randomId } from '../../store/table/secrets.ts';
import { learnerWith, noteUse } from '../../teaching/classes.ts';
import { dealRound, type Opened, openExercise, takeAnswer } from '../../teaching/exercises.ts';
import { liveRoomsOf } from '../../teaching/live-rooms.ts';
import { json } from '../reply.ts';
import type { ApiRequest, Handler, Handlers } from '../request.ts';

function byPupil(handler: (claim: PassClaim, request: ApiRequest, services: Services) => Promise<unknown>): Handler {
  return async (request, services, { pupil }) => json(await handler(pupil as PassClaim, request, services));
}

export const pupilHandlers: Handlers = {
  me: byPupil(async (claim, _request, services): Promise<PupilHome> => {
    const { gradebooks } = services.store;
    const { schoolClass, pupil } = await learnerWith(services, claim);
    const [headings, work] = await Promise.all([
      gradebooks.headings(schoolClass),
      gradebooks.workBy(schoolClass.id, pupil.id),
      noteUse(services, schoolClass),
    ]);
    const assignments = headings
      .filter(({ kind }) => kind === 'homework')
      .map(({ id, title, at, due, size = 0, rulings }) => {
        return { id, title, at, due, ...progressOf(work.get(id) ?? NO_WORK, size, rulings) };
      })
      .filter(({ total }) => total > 0);
    return { id: pupil.id, name: pupil.name, class: { id: schoolClass.id, name: schoolClass.name }, assignments };
  }),

  myRooms: byPupil(async (claim, { arrivedAt }, services): Promise<LiveRooms> => {
    const { schoolClass } = await learnerWith(services, claim);
    return { rooms: await liveRoomsOf(services.store, schoolClass, arrivedAt) };
  }),

  nextQuestion: byPupil(async (claim, request, services) => {
    const id = request.param('id');
    const { learner, exercise } = await openExercise(services, claim, id);
    await noteUse(services, learner.schoolClass);
    const turn = turnOf(exercise);
    return id === PRACTICE && !turn.question ? dealRound(services, learner, exercise) : turn;
  }),

  answerQuestion: byPupil(async (claim, request, services) => {
    const open = (): Promise<Opened> => openExercise(services, claim, request.param('id'));
    // Homework that is not there is refused before a bad body is.
    const opened = await open();
    const given = request.json(homeworkAnswerRequest);
    // An answer with no key is given a random one, by which it finds itself if the store's reply to its write is lost.
    const receipt = receiptFor(claim.id, request.idempotencyKey() ?? randomId(), given);
    return takeAnswer(opened, open, { given, receipt, arrivedAt: request.arrivedAt });
  }),
};
