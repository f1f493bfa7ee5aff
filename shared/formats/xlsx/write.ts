import { escapeUTF8 } from 'entities';
import { escapeOffice } from '../common/cell-escapes.ts';

export type Cell = string | number | undefined;

export interface SheetToWrite {
  name: string;
  rows: Cell[][];
  /** Each column's width, in letters. By default it fits the content. */
  widths?: number[];
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINK = `${SCHEMAS}/officeDocument/2006/relationships`;
const [TEXT, HEADING, NUMBER] = [1, 2, 3];
const style = (format: number, font: number): string =>
  `<xf numFmtId="${format}" fontId="${font}" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`;
const font = (weight: string): string => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
/** Format 49 is "Text": what is typed or edited in such a cell stays as it is typed. */
const STYLES = `<styleSheet ${MAIN}><fonts>${font('')}${font('<b/>')}</fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
<cellXfs><xf/>${style(49, 0)}${style(49, 1)}${style(0, 0)}</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}

function cellXml(cell: Cell, column: number, line: number): string {
  if (cell === undefined || cell === '') return '';
  const place = `r="${columnName(column)}${line}"`;
  // A spreadsheet keeps 15 digits of a number, so a longer one goes in as text.
  if (Number.isFinite(cell) && Number(Number(cell).toPrecision(15)) === cell)
    return `<c ${place} s="${NUMBER}"><v>${cell}</v></c>`;
  const text = escapeUTF8(escapeOffice(String(cell)));
  return `<c ${place} s="${line === 1 ? HEADING : TEXT}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function fittedWidths(rows: Cell[][]): number[] {
  const longest = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 8);
  return (rows[0] ?? []).map((_, column) => Math.min(60, longest(column) + 2));
}

function sheetXml({ rows, widths = fittedWidths(rows) }: SheetToWrite): string {
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" style="${TEXT}" customWidth="1"/>`,
  );
  const lines = rows.map(
    (cells, at) => `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, column, at + 1)).join('')}</row>`,
  );
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
${columns.length > 0 ? `<cols>${columns.join('')}</cols>` : ''}<sheetData>${lines.join('')}</sheetData></worksheet>`;
}

/** Excel refuses a workbook in which a sheet's name is long, repeated, or has certain marks. */
function sheetNames(sheets: SheetToWrite[]): string[] {
  const names = sheets.map(
    ({ name }) =>
      name
        .slice(0, 26)
        .replace(/[\\/?*:[\]'\p{C}]/gu, ' ')
        .trim() || 'Sheet',
  );
  const distinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
  return distinct ? names : names.map((name, at) => `${name} ${at + 1}`);
}

function linksXml(links: [type: string, target: string][]): string {
  const each = links.map(([type, to], at) => `<Relationship Id="rId${at + 1}" Type="${LINK}/${type}" Target="${to}"/>`);
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** The files inside an xlsx, by path. */
export function workbookParts(sheets: SheetToWrite[]): Record<string, string> {
  const path = (at: number): string => `worksheets/sheet${at + 1}.xml`;
  const links: [string, string][] = [
    ...sheets.map((_, at): [string, string] => ['worksheet', path(at)]),
    ['styles', 'styles.xml'],
  ];
  const types = [['sheet.main', 'workbook.xml'], ...links].map(
    ([type, target]) =>
      `<Override PartName="/xl/${target}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const tabs = sheetNames(sheets).map(
    (name, at) => `<sheet name="${escapeUTF8(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join('')}</Types>`,
    '_rels/.rels': linksXml([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINK}"><bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': linksXml(links),
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${path(at)}`, sheetXml(sheet)])),
  };
}
