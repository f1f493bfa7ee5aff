import type { PackFit } from '../../shared/api/schemas/packs.ts';
import type { ExportFormat, ImportOptions } from '../../shared/formats/common/contract.ts';
import { exportPack } from '../../shared/formats/packs/export.ts';
import { importPack } from '../../shared/formats/packs/import.ts';
import { GAMES, readSetup } from '../../shared/games/registry.ts';
import { writtenPackSchema } from '../../shared/questions/schema.ts';
import { asksQuestions } from '../../shared/room/play/game.ts';
import { parseBody } from './bodies.ts';
import { fitOf } from './fit.ts';
import { asJson, type Parcel, type Wrapping, wrap } from './parcel.ts';

export async function importedPack(file: Uint8Array, options: ImportOptions, wrapping: Wrapping): Promise<Parcel> {
  return wrap(asJson(await importPack(file, options)), wrapping);
}

export async function exportedPack(body: Uint8Array, format: ExportFormat, wrapping: Wrapping): Promise<Parcel> {
  const pack = parseBody(writtenPackSchema, body);
  return wrap({ ...(await exportPack(pack, format)), name: `${pack.title}.${format}` }, wrapping);
}

export function packFit(body: Uint8Array): PackFit {
  const pack = parseBody(writtenPackSchema, body);
  const quizzes = Object.values(GAMES).filter(asksQuestions);
  return { games: quizzes.map(({ kind }) => fitOf(readSetup(kind), pack)) };
}
