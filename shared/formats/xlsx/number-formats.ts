import { format } from 'numfmt';
import { checkCount } from '../common/bounds.ts';
import { listed } from '../files/xml.ts';

const LONGEST_CODE = 255;
/** Excel holds about 250 formats of a workbook's own, and each is slow to prepare. */
const MOST_OWN = 1000;
const DAYS_TO_1904 = 1462;
/** The formats that a workbook names only by number. The short date depends on the viewer's country, so we use ISO's. */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0',
  6: '$#,##0',
  7: '$#,##0.00',
  8: '$#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0',
  38: '#,##0',
  39: '#,##0.00',
  40: '#,##0.00',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
/** East Asian and Thai dates. */
const REGIONAL_DATE = /^(2[7-9]|3[016]|5[0-8]|7[1-4]|81)$/;

export type ShowNumber = (value: number, style: number) => string;

function isDate(code: string): boolean {
  return /[dy]|mmm/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
}

/** Shows a number as the workbook's styles do. One with no format has a spreadsheet's 15 digits: 0.1 + 0.2 is 0.3. */
export function numberFormats(styles: string, from1904: boolean): ShowNumber {
  const [formats = [], cellStyles = []] = listed(styles, 'numFmts/numFmt', 'cellXfs/xf');
  const own = new Map(formats.slice(0, MOST_OWN).map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  const codes = cellStyles.map(({ numFmtId: id = '0' }) => {
    const code = own.get(id) ?? BUILT_IN[REGIONAL_DATE.test(id) ? 14 : Number(id)];
    return code && code.length <= LONGEST_CODE && !/^(general|@)$/i.test(code) ? code : undefined;
  });
  let formatted = 0;
  return (value, style) => {
    const code = codes[style];
    const plain = Number(value.toPrecision(15));
    if (!code) return String(plain);
    // A format takes several times as long as the rest of reading a cell.
    checkCount('parts', ++formatted);
    try {
      return format(code, from1904 && isDate(code) ? plain + DAYS_TO_1904 : plain, { nbsp: false }).trim();
    } catch {
      codes[style] = undefined;
      return String(plain);
    }
  };
}
