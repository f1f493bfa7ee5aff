import * as z from 'zod';
import { parseRequest } from '../../../shared/core/parse.ts';
import { EXPORT_FORMATS, importOptionsSchema } from '../../../shared/formats/common/contract.ts';
import { blankTemplate } from '../../../shared/formats/packs/export.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import { exportedPack, importedPack, packFit } from '../../jobs/library.ts';
import { parcelReply, wrappingFor } from '../large-reply.ts';
import { download, json } from '../reply.ts';
import type { Handlers } from '../request.ts';

const TOO_LARGE = words.tooManyToSend();

const exportFormat = z.enum(EXPORT_FORMATS).default('json');
const templateFormat = z.enum(['xlsx', 'csv']).default('xlsx');

export const packFileHandlers: Handlers = {
  async importPack(request, { runJob }, { teacher }) {
    // Pictures are of use only to someone who may upload them.
    const options = { ...parseRequest(importOptionsSchema, request.http.query()), withPictures: teacher !== undefined };
    return parcelReply(await runJob(importedPack, request.bytes, options, wrappingFor(request, TOO_LARGE)));
  },

  async exportPack(request, { runJob }) {
    const format = parseRequest(exportFormat, request.http.query('format'), 'format');
    return parcelReply(await runJob(exportedPack, request.bytes, format, wrappingFor(request, TOO_LARGE)));
  },

  packFit: async ({ bytes, isLarge }, { runJob }) => json(isLarge ? await runJob(packFit, bytes) : packFit(bytes)),

  async packTemplate({ http }, { runJob }) {
    const format = parseRequest(templateFormat, http.query('format'), 'format');
    const { body, type } = await runJob(blankTemplate, format);
    return download(body, type, `primetime-template.${format}`);
  },
};
