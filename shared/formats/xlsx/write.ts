import type { CellObject } from 'write-excel-file/node';
import { type Cell, escapeOffice, hexEscaped } from '../common/cell-escapes.ts';
import type { WrittenFile } from '../common/contract.ts';

export interface SheetToWrite {
  name: string;
  /** The first row is the headings. */
  rows: Cell[][];
  /** Each column's width, in letters. By default it fits the content. */
  widths?: number[];
}

type Attributes = Record<string, string | number>;

const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
/**
 * Spread this last. On Node 20, each object that starts with a spread and then gains fields has a hidden class of its
 * own, and that doubles the time to write a large workbook.
 */
const WRAPPED = { alignVertical: 'top', wrap: true } as const;

/**
 * Gives whole columns the style of a text cell, so that "1/2" typed into a new row does not turn into a date.
 * The library numbers styles as it meets them: the headings have 1, and the text in the cell below them has 2.
 */
const TEXT_COLUMNS = {
  files: {
    transform: {
      'xl/worksheets/sheet{id}.xml': {
        transformElementAttributes: (tag: string, attributes: Attributes): Attributes =>
          tag === 'col' ? { ...attributes, style: 2 } : attributes,
      },
    },
  },
};

function textCell(text: string): CellObject {
  // The library would drop the characters that are escaped here.
  const escaped = escapeOffice(text).replace(/[\ufffd\p{Noncharacter_Code_Point}]/gu, hexEscaped);
  // The library looks texts up in a plain object, so one such as "constructor" would corrupt the workbook.
  const value = escaped in {} ? escaped.replace(/^./, hexEscaped) : escaped;
  return { value, format: '@', type: String, ...WRAPPED };
}

function bodyCell(cell: Cell): CellObject | undefined {
  if (cell === undefined) return undefined;
  // A spreadsheet keeps 15 digits of a number, so a longer one goes in as text.
  const isNumber = typeof cell === 'number' && Number(cell.toPrecision(15)) === cell;
  return isNumber ? { value: cell, ...WRAPPED } : textCell(String(cell));
}

function fittedWidths(rows: Cell[][]): number[] {
  const longest = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 8);
  return (rows[0] ?? []).map((_, column) => Math.min(60, longest(column) + 2));
}

/** Texts are stored as text, so none runs as a formula or turns into a date. */
export async function xlsxFile(sheets: SheetToWrite[]): Promise<WrittenFile> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const described = sheets.map(({ name, rows, widths = fittedWidths(rows) }) => {
    // A sheet of headings alone gets one empty text cell, for `TEXT_COLUMNS` to take its style from.
    const [headings = [], first = [''], ...others] = rows;
    const bold = headings.map((heading): CellObject => ({ ...textCell(String(heading)), fontWeight: 'bold' }));
    const data = [bold, ...[first, ...others].map((row) => row.map(bodyCell))];
    return { sheet: name, data, columns: widths.map((width) => ({ width })), stickyRowsCount: 1 };
  });
  const workbook = writeExcelFile(described, { fontFamily: 'Calibri', fontSize: 11, features: [TEXT_COLUMNS] });
  return { body: new Uint8Array(await workbook.toBuffer()), type: TYPE };
}
