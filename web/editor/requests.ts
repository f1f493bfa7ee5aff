import type { ExportFormat } from '../../shared/formats/common/contract.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { client, quietClient } from '../api.ts';
import { saveFile } from '../parts/controls/save-file.ts';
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
