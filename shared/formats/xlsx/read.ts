import { MOST_COLUMNS } from '../common/bounds.ts';
import type { Sheet } from '../common/reading.ts';
import { SheetBuilder } from '../common/sheet-builder.ts';
import { listed, xmlIn } from '../files/xml.ts';
import { refuseDamaged, type Zip } from '../files/zip.ts';
import { type Book, readCells, sharedStrings } from './cells.ts';
import { numberFormats } from './number-formats.ts';

/** The sheets of an xlsx file as a person sees them: no hidden sheet, and each cell as it is shown. */
export async function readWorkbook(zip: Zip, width: number = MOST_COLUMNS): Promise<Sheet[]> {
  const xmlOf = xmlIn(zip);
  const [properties = [], tabs = []] = listed(await xmlOf('xl/workbook.xml'), 'workbook/workbookPr', 'sheets/sheet');
  const [links = []] = listed(await xmlOf('xl/_rels/workbook.xml.rels'), 'Relationships/Relationship');
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  const linked = (type: string): string | undefined => links.find(({ Type }) => Type?.endsWith(type))?.Target;
  // Each part is handed out once, so that a thousand sheets cannot all name the same large one.
  const unread = new Set(zip.sizes.keys());
  const take = async (target = ''): Promise<string | undefined> => {
    const path = (target.startsWith('/') ? target.slice(1) : `xl/${target}`).toLowerCase();
    return unread.delete(path) ? xmlOf(path) : undefined;
  };
  const from1904 = properties.some(({ date1904 }) => date1904 === '1' || date1904 === 'true');
  const book: Book = {
    strings: sharedStrings((await take(linked('/sharedStrings') ?? 'sharedStrings.xml')) ?? ''),
    showNumber: numberFormats((await take(linked('/styles'))) ?? '', from1904),
    builder: new SheetBuilder(width),
  };
  for (const { state = 'visible', name = '', ...tab } of tabs) {
    if (state !== 'visible') continue;
    const id = Object.entries(tab).find(([key]) => key.endsWith(':id'))?.[1];
    book.builder.startSheet(name);
    readCells((await take(targets.get(id))) ?? refuseDamaged(), book);
  }
  return book.builder.sheets;
}
