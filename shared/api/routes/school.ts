import { LIMITS } from '../../core/limits.ts';
import { IMPORT_QUERY } from '../../formats/common/contract.ts';
import {
  columnRequest,
  homeworkAnswerRequest,
  homeworkRequest,
  lessonRequest,
  matchRequest,
  nameRequest,
  newClassRequest,
  passesRequest,
  pupilsRequest,
  rulingRequest,
} from '../../school/contract/requests.ts';
import type { Route } from './table.ts';

type Address = `${Route['method']} /${string}`;

function routeFor(access: Route['access']): (address: Address, summary: string, more?: Partial<Route>) => Route {
  return (address, summary, more) => {
    const [method, path] = address.split(' ') as [Route['method'], string];
    return { lambda: 'school', access, method, path, summary, ...more };
  };
}

const anyone = routeFor('anyone');
const owner = routeFor('owner');
const keyholder = routeFor('keyholder');
const teacher = routeFor('teacher');
const pupil = routeFor('pupil');

const once = true;
/** Room for a full class of the longest names, in any script. */
const takesList = { once, maxBytes: 200 * 1024 } as const;

export const SCHOOL_ROUTES = {
  listTeachers: owner('GET /teachers', 'List the teachers'),
  inviteTeacher: owner('POST /teachers', 'Invite a teacher', { body: nameRequest, once }),
  replaceKey: owner('POST /teachers/{id}/key', 'Give a teacher a new key. The old one stops working', { once }),
  withdrawKey: owner('DELETE /teachers/{id}/key', "Withdraw a teacher's key. Their work is kept"),
  teacher: teacher('GET /teachers/me', 'Whose key this is'),
  listRooms: teacher('GET /rooms', "The rooms that were opened with this teacher's key, which acts as their host"),

  askToPair: anyone('POST /pairings', 'On a classroom computer, ask to be signed in for a lesson', { once }),
  pair: keyholder('PUT /pairings/{id}', 'Sign in the computer that shows this code', { body: lessonRequest }),
  unpair: teacher('DELETE /pairings/{id}', 'End a lesson now'),

  listClasses: teacher('GET /classes', "List the teacher's classes"),
  createClass: teacher('POST /classes', 'Make a class', { body: newClassRequest, ...takesList }),
  readRoster: teacher(
    'POST /rosters',
    "Read pupils' names from a class list: text, CSV, xlsx or ods. Nothing is stored",
    {
      lambda: 'library',
      body: 'file',
      maxBytes: LIMITS.fileBytes,
      query: { encoding: IMPORT_QUERY.encoding },
    },
  ),
  getClass: teacher('GET /classes/{id}', 'A class and its pupils'),
  renameClass: teacher('PUT /classes/{id}', 'Rename a class', { body: nameRequest }),
  deleteClass: teacher('DELETE /classes/{id}', 'Erase a class, with its pupils and their marks', { once }),
  addPupils: teacher('POST /classes/{id}/pupils', 'Add pupils to a class', { body: pupilsRequest, ...takesList }),
  replacePasses: teacher('POST /classes/{id}/passes', 'Give pupils new passes. Their old ones stop working', {
    body: passesRequest,
    once,
  }),
  getPupil: teacher('GET /classes/{id}/pupils/{pupil}', "A pupil's marks, and what they still get wrong"),
  renamePupil: teacher('PUT /classes/{id}/pupils/{pupil}', 'Rename a pupil', { body: nameRequest }),
  deletePupil: teacher('DELETE /classes/{id}/pupils/{pupil}', 'Erase a pupil and their marks', { once }),

  listHomework: teacher('GET /classes/{id}/assignments', "List a class's homework"),
  setHomework: teacher('POST /classes/{id}/assignments', 'Set homework. It keeps its own copy of the questions', {
    body: homeworkRequest,
    once,
    maxBytes: LIMITS.fileBytes,
  }),
  gradebook: teacher('GET /classes/{id}/gradebook', 'Each pupil by each game and homework, and by topic', {
    query: { format: 'json (the default), csv or xlsx.' },
  }),
  stillMissed: teacher('GET /classes/{id}/missed', 'A pack of what the class still gets wrong'),
  getColumn: teacher('GET /classes/{id}/columns/{column}', 'One game or homework, question by question'),
  changeColumn: teacher('PUT /classes/{id}/columns/{column}', 'Rename a column, or move its due time', {
    body: columnRequest,
  }),
  deleteColumn: teacher('DELETE /classes/{id}/columns/{column}', 'Erase a game or a homework, with its marks', {
    once,
  }),
  ruleOnHomework: teacher(
    'PUT /classes/{id}/columns/{column}/rulings',
    'Give a verdict for every homework answer equal to this one, now and later',
    { body: rulingRequest },
  ),
  matchPlayer: teacher('PUT /classes/{id}/columns/{column}/matches', "Say which pupil one of a game's players was", {
    body: matchRequest,
  }),

  me: pupil('GET /me', 'Whose pass this is, and their homework'),
  myRooms: pupil('GET /me/rooms', "The class's games that are on now"),
  nextQuestion: pupil('GET /assignments/{id}/next', 'The question that is due. The id `practice` is their practice'),
  answerQuestion: pupil('POST /assignments/{id}/answer', 'Answer the question that is due', {
    body: homeworkAnswerRequest,
    headers: { 'Idempotency-Key': 'Up to 128 characters. Makes it safe to send again.' },
  }),
} satisfies Record<string, Route>;
