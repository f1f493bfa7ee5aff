import type { Upload } from '../../shared/api/schemas/packs.ts';
import { ApiError, persist } from '../../shared/api/transport.ts';
import type { ExportFormat } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/editor.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { client, quietClient } from '../api.ts';
import { saveFile } from '../parts/controls/save-file.ts';
import { asTeacher } from '../teacher/requests.ts';
import { withTeacherKey } from '../teacher-key.ts';
import { formOf } from './kinds.ts';

/** It is not retried, because the next keystroke makes a new request. */
export function tryAnswer(
  question: Question,
  language: string | undefined,
  response: string,
): Promise<{ right: boolean; reason: string }> {
  const { text, answer, accept, decoys, choices, exact, tolerance = formOf(question).usualTolerance } = question;
  const wrong = decoys ?? choices?.filter((choice) => choice !== answer);
  const json = { text, answer, accept, decoys: wrong, exact, tolerance, language, response };
  return quietClient.json({ method: 'POST', path: '/judge', json });
}

export async function downloadPack(pack: Pack, format: ExportFormat): Promise<void> {
  const path = `/packs/export?format=${format}`;
  const reply = await withTeacherKey((token) => client.send({ method: 'POST', path, token, json: pack }));
  saveFile(await reply.blob(), `${pack.title}.${format}`);
}

/** Gives the address that the file is served from. */
export async function uploadFile(file: File): Promise<string> {
  const json = { type: file.type, size: file.size };
  const { url, upload } = await asTeacher<Upload>({ method: 'POST', path: '/media', json });
  const body = new FormData();
  for (const [name, value] of Object.entries(upload.fields)) body.append(name, value);
  body.append('file', file);
  const reply = await persist(() => fetch(upload.url, { method: 'POST', body }), { attempts: 3 }).catch(
    () => undefined,
  );
  if (reply?.ok) return url;
  throw new ApiError({ status: 0, code: 'internal', title: '', detail: words.uploadFailed() });
}
