import { PACK_FORMAT, type Pack } from '../../questions/schema.ts';
import type { ExportFormat, WrittenFile } from '../common/contract.ts';
import { csvFile } from '../csv/write.ts';
import { writeGift } from '../gift/write.ts';
import { packSheet } from '../tables/own.ts';
import { EXAMPLES } from '../tables/template.ts';
import { type SheetToWrite, xlsxFile } from '../xlsx/write.ts';

/** The import composes accents and drops byte-order marks, so text that this would change is written as escapes. */
function writeJson({ title, language, questions }: Pack): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const exact = (line: string): string =>
    line.replace(line === line.normalize('NFC') ? /[\x7f-\x9f\ufeff]/g : /[^ -~]/g, escaped);
  return `${JSON.stringify({ format: PACK_FORMAT, title, language, questions }, null, 2).split('\n').map(exact).join('\n')}\n`;
}

async function spreadsheet(sheet: SheetToWrite, format: 'csv' | 'xlsx'): Promise<WrittenFile> {
  return format === 'csv' ? csvFile(sheet.rows) : xlsxFile([sheet]);
}

export async function exportPack(pack: Pack, format: ExportFormat): Promise<WrittenFile> {
  if (format === 'json') return { body: writeJson(pack), type: 'application/json' };
  if (format === 'gift') return { body: writeGift(pack), type: 'text/plain; charset=utf-8' };
  return spreadsheet(packSheet(pack), format);
}

/** The column headings to fill in, above an example of each kind of question. */
export async function blankTemplate(format: 'csv' | 'xlsx'): Promise<WrittenFile> {
  return spreadsheet(packSheet({ title: '', questions: EXAMPLES }), format);
}
