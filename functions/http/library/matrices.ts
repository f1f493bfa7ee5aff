import { BUILT_IN_MATRICES } from '../../../content/matrices/built-in.ts';
import type { MatrixList, MatrixSummary, NewMatrix } from '../../../shared/api/schemas/matrices.ts';
import { treeSettingsRequest } from '../../../shared/api/schemas/requests.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { parseRequest } from '../../../shared/core/parse.ts';
import { refuse } from '../../../shared/core/problem.ts';
import { importOptionsSchema } from '../../../shared/formats/common/contract.ts';
import { readMatrix, writeMatrix } from '../../../shared/formats/matrices/file.ts';
import { treeTextSchema } from '../../../shared/games/twenty-questions/contract.ts';
import words from '../../../shared/messages/en/server/matrices.ts';
import { say } from '../../../shared/messages/message.ts';
import { type OpenMatrix, refuseMatrixId } from '../../store/matrices.ts';
import { OWNER, ownedId, teacherOf } from '../../store/table/owned-ids.ts';
import { digest } from '../../store/table/secrets.ts';
import { holdsOwnerKey, type SignedInTeacher } from '../../teaching/credentials.ts';
import { largeReply } from '../large-reply.ts';
import { deleting, once } from '../once.ts';
import { json } from '../reply.ts';
import { about, byTeacher, type Finder, type Handlers } from '../request.ts';

/** Every room shares a built-in matrix, so a classroom computer in the owner's lesson may not change it. */
function isKeeper(teacher: SignedInTeacher | undefined, id: string): boolean {
  return BUILT_IN_MATRICES.has(id) ? holdsOwnerKey(teacher) : teacher?.id === teacherOf(id);
}

/** Anybody who has its id may read a matrix, as anybody in a room that plays it has. */
export const findMatrix: Finder<OpenMatrix> = async (request, { store }) =>
  (await store.matrices.find(request.param('id'))) ?? refuseMatrixId();

export const findOwnMatrix: Finder<OpenMatrix> = async (request, services, teacher) => {
  const open = await findMatrix(request, services);
  const { id } = open.head;
  if (!teacher || isKeeper(teacher, id)) return open;
  return teacherOf(id) === OWNER ? refuse('forbidden', words.ownersMatrix()) : refuseMatrixId();
};

function summary({ head, knowledge }: Pick<OpenMatrix, 'head' | 'knowledge'>, own: boolean): Response {
  const { id, title, frozen, wins, losses } = head;
  const { things, questions } = knowledge;
  const lessons = things.filter(({ learned }) => learned).length;
  const size = { things: things.length, questions: questions.length, lessons };
  const builtIn = BUILT_IN_MATRICES.has(id);
  return json({ id, title, frozen, own, builtIn, ...size, wins, losses } satisfies MatrixSummary);
}

export const matrixHandlers: Handlers = {
  async listMatrices(_request, { store }, { teacher }) {
    const keepers = new Set([teacher?.id ?? OWNER, OWNER]);
    const stored = (await Promise.all([...keepers].map((keeper) => store.matrices.list(keeper)))).flat();
    const listed = new Map([...BUILT_IN_MATRICES].map(([id, { title }]) => [id, { id, title, frozen: false }]));
    stored.sort((one, other) => one.title.localeCompare(other.title));
    for (const { id, title, frozen } of stored) listed.set(id, { id, title, frozen });
    const matrices = [...listed.values()].map((one) => ({ ...one, own: isKeeper(teacher, one.id) }));
    return json({ matrices } satisfies MatrixList);
  },

  createMatrix: byTeacher(async (teacher, request, services) => {
    const { matrices } = services.store;
    const title = parseRequest(treeTextSchema, request.http.query('title') || say(words.untitled()), 'title');
    const { encoding } = parseRequest(importOptionsSchema.pick({ encoding: true }), request.http.query());
    const { knowledge, warnings } = await services.runJob(readMatrix, request.bytes, encoding);
    const { result: id } = await once(request, services, {
      scope: 'createMatrix',
      asked: [title, encoding, digest(request.bytes, 16)],
      async prepare(agreed) {
        const isFull = !agreed.resumed && (await matrices.list(teacher.id)).length >= LIMITS.matricesEach;
        if (isFull) refuse('too_large', words.tooMany({ most: LIMITS.matricesEach }));
        const made = ownedId(teacher.id, agreed.id('matrix'));
        // The id follows from the request's key, so only a repeat of this request can have taken it.
        return () => matrices.create(made, { title }, knowledge).then(() => made);
      },
    });
    return json({ id, warnings } satisfies NewMatrix, 201);
  }),

  async getMatrix(request, services, { teacher }) {
    const open = await findMatrix(request, services);
    return summary(open, isKeeper(teacher, open.head.id));
  },

  getMatrixFile: about(findMatrix, async ({ head, knowledge }, request, { runJob }) => {
    const file = await runJob(writeMatrix, knowledge);
    return largeReply(request, { ...file, name: `${head.title}.csv` }, words.tooLargeToSend());
  }),

  updateMatrix: about(findOwnMatrix, async ({ head, knowledge }, request, { store, now }) => {
    const settings = request.json(treeSettingsRequest);
    const changed = await store.matrices.change(head, now(), ({ head: { title, frozen, settingsAt } }) => ({
      title: settings.title ?? title,
      frozen: settings.frozen ?? frozen,
      settingsAt: Math.max(now(), settingsAt + 1),
    }));
    return summary({ head: changed ?? refuseMatrixId(), knowledge }, true);
  }),

  deleteMatrix: deleting(findOwnMatrix, (request, { store }) => store.matrices.delete(request.param('id'))),
};
