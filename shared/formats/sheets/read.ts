import { MOST_COLUMNS } from '../common/bounds.ts';
import type { Sheet } from '../common/reading.ts';
import { mediaTypeOf } from '../files/unread.ts';
import type { Zip } from '../files/zip.ts';
import { readOds } from '../ods/read.ts';
import { readWorkbook } from '../xlsx/read.ts';

/** The sheets of a spreadsheet as a person sees them, or undefined if the zip is no spreadsheet. */
export async function sheetsIn(zip: Zip, width: number = MOST_COLUMNS): Promise<Sheet[] | undefined> {
  if (zip.has('xl/workbook.xml')) return readWorkbook(zip, width);
  return (await mediaTypeOf(zip)).includes('opendocument.spreadsheet') ? readOds(zip, width) : undefined;
}
