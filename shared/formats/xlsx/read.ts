import { Refusal, refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/files.ts';
import type { Sheet } from '../common/reading.ts';
import { type Book, sharedStrings, sheetRows, withMerges } from './cells.ts';
import { numberFormats } from './number-formats.ts';
import { listZip, refuseDamaged, unzipXml } from './unzip.ts';
import { elements } from './walk.ts';

const OTHER_ZIPS: [entry: RegExp, kind: string][] = [
  [/^content\.xml$/, 'openDocument'],
  [/^word\//, 'word'],
  [/^ppt\//, 'powerPoint'],
  [/^xl\/workbook\.bin$/, 'xlsb'],
  [/\.iwa$/, 'iWork'],
  [/^collection\.anki2/, 'anki'],
];

function refuseOther(names: string[]): never {
  const kind = OTHER_ZIPS.find(([entry]) => names.some((name) => entry.test(name)))?.[1] ?? 'zip';
  return refuse('invalid_file', words.otherZip({ kind }));
}

function visibleSheets(parts: Map<string, string>): Sheet[] {
  const workbook = parts.get('xl/workbook.xml') ?? refuseDamaged();
  const links = elements(parts.get('xl/_rels/workbook.xml.rels') ?? refuseDamaged(), 'Relationship');
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  const linked = (type: string): string | undefined => links.find(({ Type }) => Type?.endsWith(type))?.Target;
  // Each part is handed out once, so that a thousand sheets cannot all name the same large one.
  const take = (target = ''): string | undefined => {
    const path = (target.startsWith('/') ? target.slice(1) : `xl/${target}`).toLowerCase();
    const xml = parts.get(path);
    parts.delete(path);
    return xml;
  };
  const from1904 = elements(workbook, 'workbookPr').some(({ date1904 }) => date1904 === '1' || date1904 === 'true');
  const book: Book = {
    strings: sharedStrings(take(linked('/sharedStrings') ?? 'sharedStrings.xml') ?? ''),
    showNumber: numberFormats(take(linked('/styles')) ?? '', from1904),
    used: { rows: 0, cells: 0, filled: 0, letters: 0 },
  };
  return elements(workbook, 'sheet', 'sheets')
    .filter(({ state = 'visible' }) => state === 'visible')
    .map((sheet) => {
      const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
      const xml = take(targets.get(id)) ?? refuseDamaged();
      return { name: sheet.name ?? '', rows: withMerges(sheetRows(xml, book), xml, book) };
    });
}

/** The sheets of an xlsx file as a person sees them: no hidden sheet, and each cell as it is shown. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sizes = listZip(bytes);
    const names = [...sizes.keys()];
    if (!names.some((name) => /^xl[\\/]workbook\.xml$/i.test(name))) refuseOther(names);
    return visibleSheets(unzipXml(bytes, sizes));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuseDamaged();
  }
}
