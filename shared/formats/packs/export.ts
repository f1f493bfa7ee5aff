import { PACK_FORMAT, type Pack } from '../../questions/schema.ts';
import { CSV_TYPE, type SheetToWrite, writeCsv, writeXlsx, XLSX_TYPE } from '../csv/write.ts';
import type { ExportFormat } from './export/formats.ts';
import { writeGift } from '../gift/write.ts';
import { packSheet } from '../tables/write.ts';

export interface ExportedFile {
  body: string | Uint8Array<ArrayBuffer>;
  /** Its media type. */
  type: string;
}

/** Reading a text file composes its accents and drops byte-order marks. A JSON escape is safe from both. */
function writeJson({ title, language, questions }: Pack): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const exact = (line: string): string =>
    line.replace(line === line.normalize('NFC') ? /[\x7f-\x9f\ufeff]/g : /[^ -~]/g, escaped);
  return `${JSON.stringify({ format: PACK_FORMAT, title, language, questions }, null, 2).split('\n').map(exact).join('\n')}\n`;
}

function spreadsheet(sheet: SheetToWrite, format: 'csv' | 'xlsx'): ExportedFile {
  return format === 'csv'
    ? { body: writeCsv(sheet.rows), type: CSV_TYPE }
    : { body: writeXlsx([sheet]), type: XLSX_TYPE };
}

export async function exportPack(pack: Pack, format: ExportFormat): Promise<ExportedFile> {
  if (format === 'json') return { body: writeJson(pack), type: 'application/json' };
  if (format === 'gift') return { body: writeGift(pack), type: 'text/plain; charset=utf-8' };
  return spreadsheet(packSheet(pack), format);
}

/** The column headings to fill in. */
export async function blankTemplate(format: 'csv' | 'xlsx'): Promise<ExportedFile> {
  return spreadsheet(packSheet({ title: '', questions: [] }), format);
}
