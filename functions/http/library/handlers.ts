import { openApiDocument } from '../../../shared/api/openapi.ts';
import { judgeRequest } from '../../../shared/api/schemas/requests.ts';
import { judge } from '../../../shared/judge/judge.ts';
import { say } from '../../../shared/messages/message.ts';
import { json, jsonText } from '../reply.ts';
import type { Handler, Handlers } from '../request.ts';
import { backupHandlers } from './backups.ts';
import { matrixHandlers } from './matrices.ts';
import { matrixThingHandlers } from './matrix-things.ts';
import { uploadMedia } from './media.ts';
import { packFileHandlers } from './pack-files.ts';
import { packLinkHandlers } from './pack-links.ts';
import { packHandlers } from './packs.ts';
import { readRoster } from './rosters.ts';
import { treeHandlers } from './trees.ts';

let document: string | undefined;

const openapi: Handler = () => {
  document ??= JSON.stringify(openApiDocument());
  return jsonText(document);
};

const judgeAnswer: Handler = (request) => {
  const { response, ...key } = request.json(judgeRequest);
  const { right, reason, near } = judge(key, response);
  return json({ right, reason: say(reason), near });
};

export const libraryHandlers: Handlers = {
  openapi,
  judge: judgeAnswer,
  uploadMedia,
  readRoster,
  ...packFileHandlers,
  ...packHandlers,
  ...packLinkHandlers,
  ...treeHandlers,
  ...matrixHandlers,
  ...matrixThingHandlers,
  ...backupHandlers,
};
