import type { Sheet } from '../common/reading.ts';
import { elements } from '../files/xml.ts';
import { refuseDamaged, type Zip } from '../files/zip.ts';
import { type Book, sharedStrings, sheetRows, withMerges } from './cells.ts';
import { numberFormats } from './number-formats.ts';

/** The sheets of an xlsx file as a person sees them: no hidden sheet, and each cell as it is shown. */
export async function readWorkbook(zip: Zip): Promise<Sheet[]> {
  const workbook = await zip.text('xl/workbook.xml');
  const links = elements(await zip.text('xl/_rels/workbook.xml.rels'), 'Relationship');
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  const linked = (type: string): string | undefined => links.find(({ Type }) => Type?.endsWith(type))?.Target;
  // Each part is handed out once, so that a thousand sheets cannot all name the same large one.
  const unread = new Set(zip.sizes.keys());
  const take = async (target = ''): Promise<string | undefined> => {
    const path = (target.startsWith('/') ? target.slice(1) : `xl/${target}`).toLowerCase();
    return unread.delete(path) ? zip.text(path) : undefined;
  };
  const from1904 = elements(workbook, 'workbookPr').some(({ date1904 }) => date1904 === '1' || date1904 === 'true');
  const book: Book = {
    strings: sharedStrings((await take(linked('/sharedStrings') ?? 'sharedStrings.xml')) ?? ''),
    showNumber: numberFormats((await take(linked('/styles'))) ?? '', from1904),
    used: { rows: 0, cells: 0, filled: 0, letters: 0 },
  };
  const sheets: Sheet[] = [];
  for (const { state = 'visible', name = '', ...sheet } of elements(workbook, 'sheet', 'sheets')) {
    if (state !== 'visible') continue;
    const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
    const xml = (await take(targets.get(id))) ?? refuseDamaged();
    sheets.push({ name, rows: withMerges(sheetRows(xml, book), xml, book) });
  }
  return sheets;
}
