import type { Sheet } from '../common/reading.ts';
import type { Zip } from '../files/zip.ts';
import { readWorkbook } from '../xlsx/read.ts';

/** The sheets of a spreadsheet as a person sees them, or undefined if the zip is no spreadsheet. */
export async function sheetsIn(zip: Zip): Promise<Sheet[] | undefined> {
  return zip.has('xl/workbook.xml') ? readWorkbook(zip) : undefined;
}
