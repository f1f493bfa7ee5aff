import * as z from 'zod';
import type { PackFit } from '../../../shared/api/schemas/packs.ts';
import { parseRequest } from '../../../shared/core/parse.ts';
import { EXPORT_FORMATS, importOptionsSchema } from '../../../shared/formats/common/contract.ts';
import { blankTemplate, exportPack } from '../../../shared/formats/packs/export.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { GAMES, readSetup } from '../../../shared/games/registry.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import { writtenPackSchema } from '../../../shared/questions/schema.ts';
import { asksQuestions } from '../../../shared/room/play/game.ts';
import { fitOf } from '../fit.ts';
import { largeFile, largeJson } from '../large-reply.ts';
import { download, json } from '../reply.ts';
import type { Handlers } from '../request.ts';

const TOO_LARGE = words.tooManyToSend();

const exportFormat = z.enum(EXPORT_FORMATS).default('json');
const templateFormat = z.enum(['xlsx', 'csv']).default('xlsx');

export const packFileHandlers: Handlers = {
  async importPack(request) {
    const options = parseRequest(importOptionsSchema, request.http.query());
    return largeJson(request, await importPack(request.bytes, options), TOO_LARGE);
  },

  async exportPack(request) {
    const format = parseRequest(exportFormat, request.http.query('format'), 'format');
    const pack = request.json(writtenPackSchema);
    return largeFile(request, await exportPack(pack, format), `${pack.title}.${format}`, TOO_LARGE);
  },

  packFit(request) {
    const pack = request.json(writtenPackSchema);
    const quizzes = Object.values(GAMES).filter(asksQuestions);
    const games = quizzes.map(({ kind }) => fitOf(readSetup(kind), pack));
    return json({ games } satisfies PackFit);
  },

  async packTemplate({ http }) {
    const format = parseRequest(templateFormat, http.query('format'), 'format');
    const { body, type } = await blankTemplate(format);
    return download(body, type, `primetime-template.${format}`);
  },
};
