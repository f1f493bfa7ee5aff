import * as z from 'zod';
import { matrixBackupSchema } from '../../formats/backups/matrix.ts';
import { packBackupSchema, restoredSchema, treeBackupSchema } from '../../formats/backups/schema.ts';
import { belongingsSchema, classPageSchema, schoolRestoredSchema } from '../../formats/backups/school.ts';
import { importReplySchema, unsureSchema } from '../../formats/common/contract.ts';
import { rosterSchema } from '../../formats/rosters/contract.ts';
import { viewSchema } from '../../games/views.ts';
import { packSchema } from '../../questions/schema.ts';
import { reportSchema } from '../../report/schema.ts';
import { audienceSummarySchema } from '../../room/audience/schema.ts';
import * as school from '../../school/contract/replies.ts';
import {
  matrixListSchema,
  matrixSummarySchema,
  newMatrixSchema,
  thingListSchema,
  thingPageSchema,
} from '../schemas/matrices.ts';
import { gameFitSchema, packFitSchema, uploadSchema } from '../schemas/packs.ts';
import {
  configSchema,
  judgementSchema,
  newRoomSchema,
  packListSchema,
  seatSchema,
  warmedSchema,
} from '../schemas/replies.ts';
import { nodeListSchema, nodePageSchema, treeListSchema, treeSummarySchema } from '../schemas/trees.ts';
import type { FixedRouteName } from './table.ts';
import { WARM_ROUTES } from './warm.ts';

export interface ReplySpec {
  status: number;
  description: string;
  body?: z.ZodType | 'file';
  /** The fields that a refusal may have besides a problem's own. */
  extras?: z.ZodObject;
}

/** What every action replies. */
export const VIEW_REPLY: ReplySpec = { status: 200, description: "The caller's view.", body: viewSchema };

const idSchema = z.object({ id: z.string() });
const GAME_FIT = { status: 200, description: 'How far the pack fills the game.', body: gameFitSchema } as const;
const DONE: ReplySpec = { status: 200, description: 'Done.', body: z.object({}) };
const RESTORED: ReplySpec = { status: 200, description: 'What was done.', body: restoredSchema };
const NEW_KEY: ReplySpec = { status: 201, description: 'The key is never shown again.', body: school.newKeySchema };
const NEW_PASSES: ReplySpec = {
  status: 201,
  description: 'The passes are never shown again.',
  body: school.passesSchema,
};
const WARMED: ReplySpec = { status: 200, description: 'The function is ready.', body: warmedSchema };

// The replies' schemas are kept out of the route table because every Lambda loads that, and only OpenAPI needs these.
export const REPLIES: Record<FixedRouteName, ReplySpec> = {
  config: { status: 200, description: 'The settings that a client needs.', body: configSchema },
  openapi: { status: 200, description: 'An OpenAPI 3.1 document.', body: z.looseObject({ openapi: z.string() }) },
  createRoom: {
    status: 201,
    description: 'The code and the tokens, which are never shown again.',
    body: newRoomSchema,
  },
  join: { status: 201, description: 'The seat and its token.', body: seatSchema },
  view: VIEW_REPLY,
  joinAudience: { status: 201, description: 'The member and their token.', body: seatSchema },
  audience: { status: 200, description: 'The standings.', body: audienceSummarySchema },
  playAlong: DONE,
  report: { status: 200, description: 'The report, or its file.', body: reportSchema },
  deleteRoom: DONE,
  listPacks: { status: 200, description: 'The packs that the caller may play.', body: packListSchema },
  importPack: { status: 200, description: 'What was understood.', body: importReplySchema, extras: unsureSchema },
  exportPack: { status: 200, description: 'The file.', body: 'file' },
  packFit: { status: 200, description: 'Each quiz game.', body: packFitSchema },
  gameFit: GAME_FIT,
  nextGameFit: GAME_FIT,
  packTemplate: { status: 200, description: 'The file.', body: 'file' },
  createPack: { status: 201, description: "The pack's id. Its ETag is in the header.", body: idSchema },
  getPack: { status: 200, description: 'The pack.', body: packSchema },
  updatePack: { status: 200, description: "The pack's id. Its new ETag is in the header.", body: idSchema },
  deletePack: DONE,
  sharePack: DONE,
  getPackLink: { status: 200, description: 'Whether it has one.', body: z.object({ linked: z.boolean() }) },
  linkPack: {
    status: 201,
    description: 'The secret, which is never shown again.',
    body: z.object({ link: z.string() }),
  },
  unlinkPack: DONE,
  copyPack: { status: 201, description: 'The copy.', body: z.object({ id: z.string(), title: z.string() }) },
  uploadMedia: { status: 201, description: 'Where to send the file, within ten minutes.', body: uploadSchema },
  judge: { status: 200, description: 'The verdict, and its reason in words.', body: judgementSchema },
  listTrees: { status: 200, description: 'Every tree.', body: treeListSchema },
  getTree: { status: 200, description: 'The tree.', body: treeSummarySchema },
  getTreeFile: { status: 200, description: 'In preorder, yes-branch first.', body: 'file' },
  createTree: { status: 201, description: "The tree's id.", body: idSchema },
  updateTree: { status: 200, description: 'The tree.', body: treeSummarySchema },
  deleteTree: DONE,
  listNodes: { status: 200, description: 'Up to 50 nodes, and how many there are.', body: nodeListSchema },
  getNode: { status: 200, description: 'The node and its surroundings.', body: nodePageSchema },
  rewordNode: { status: 200, description: 'The node and its surroundings.', body: nodePageSchema },
  pruneNode: { status: 200, description: 'What stands in its place.', body: nodePageSchema },
  listMatrices: { status: 200, description: 'The matrices that the caller is offered.', body: matrixListSchema },
  getMatrix: { status: 200, description: 'The matrix.', body: matrixSummarySchema },
  getMatrixFile: {
    status: 200,
    description: 'Things down the first column, questions across the first row.',
    body: 'file',
  },
  createMatrix: { status: 201, description: "The matrix's id.", body: newMatrixSchema },
  updateMatrix: { status: 200, description: 'The matrix.', body: matrixSummarySchema },
  deleteMatrix: DONE,
  listThings: { status: 200, description: 'Up to 50 things, and how many there are.', body: thingListSchema },
  getThing: { status: 200, description: 'The thing and its row.', body: thingPageSchema },
  renameThing: { status: 200, description: "The thing's new id.", body: idSchema },
  removeThing: DONE,
  forgetLessons: DONE,
  rewordQuestion: DONE,
  backUpPack: { status: 200, description: 'The pack and its settings.', body: packBackupSchema },
  restorePack: RESTORED,
  backUpTree: {
    status: 200,
    description: 'The tree, its lessons, its record and its settings.',
    body: treeBackupSchema,
  },
  restoreTree: RESTORED,
  backUpMatrix: {
    status: 200,
    description: 'What it came with and has learned, its record and its settings.',
    body: matrixBackupSchema,
  },
  restoreMatrix: RESTORED,
  backUpTeacher: { status: 200, description: 'The teacher, and what is theirs.', body: belongingsSchema },
  restoreTeacher: { ...RESTORED, body: schoolRestoredSchema },
  backUpClass: { status: 200, description: "A part, with pupils' names and marks.", body: classPageSchema },
  restoreClass: { ...RESTORED, body: schoolRestoredSchema },
  listTeachers: { status: 200, description: 'Everyone who was invited.', body: school.teacherListSchema },
  inviteTeacher: NEW_KEY,
  replaceKey: NEW_KEY,
  withdrawKey: DONE,
  teacher: { status: 200, description: 'The caller.', body: school.signedInSchema },
  listRooms: { status: 200, description: 'Newest first.', body: school.roomListSchema },
  askToPair: { status: 201, description: 'A code to show, and a key to keep secret.', body: school.pairingSchema },
  pair: { status: 200, description: 'When the lesson ends.', body: school.lessonSchema },
  unpair: DONE,
  listClasses: { status: 200, description: 'By name.', body: school.classListSchema },
  createClass: { status: 201, description: 'The passes are never shown again.', body: school.newClassSchema },
  readRoster: { status: 200, description: 'The names, and nothing else from the list.', body: rosterSchema },
  getClass: { status: 200, description: 'The class.', body: school.classSchema },
  renameClass: DONE,
  deleteClass: DONE,
  addPupils: NEW_PASSES,
  replacePasses: NEW_PASSES,
  getPupil: { status: 200, description: "The pupil's record.", body: school.pupilRecordSchema },
  renamePupil: DONE,
  deletePupil: DONE,
  listHomework: { status: 200, description: 'Oldest first.', body: school.assignmentListSchema },
  setHomework: { status: 201, description: "The assignment's id, which is also its column's.", body: idSchema },
  gradebook: { status: 200, description: 'The gradebook, or its file.', body: school.gradebookSchema },
  stillMissed: { status: 200, description: 'The most missed first. It may be empty.', body: packSchema },
  getColumn: { status: 200, description: 'The game or the homework.', body: school.columnDetailSchema },
  changeColumn: DONE,
  deleteColumn: DONE,
  ruleOnHomework: DONE,
  matchPlayer: DONE,
  me: { status: 200, description: 'The caller.', body: school.pupilHomeSchema },
  myRooms: { status: 200, description: 'The one that moved last comes first.', body: school.liveRoomsSchema },
  nextQuestion: { status: 200, description: 'The same until it is answered.', body: school.turnSchema },
  answerQuestion: { status: 200, description: 'The verdict, and what follows.', body: school.feedbackSchema },
  ...Object.fromEntries(Object.keys(WARM_ROUTES).map((name) => [name, WARMED])),
};
