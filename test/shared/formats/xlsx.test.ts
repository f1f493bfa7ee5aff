import fc from 'fast-check';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../shared/core/problem.ts';
import { openZip } from '../../../shared/formats/files/zip.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { readWorkbook as readZip } from '../../../shared/formats/xlsx/read.ts';
import { zip } from './zip.ts';

const readWorkbook = async (bytes: Uint8Array) => readZip(await openZip(bytes));

interface Extras {
  strings?: string;
  styles?: string;
  properties?: string;
  hidden?: number;
}

function parts(sheets: string[], { strings = '', styles = '', properties = '', hidden }: Extras = {}) {
  const tabs = sheets.map((_, at) => `<sheet name="S${at}" r:id="r${at}" ${at === hidden ? 'state="hidden"' : ''}/>`);
  const links = sheets.map((_, at) => `<Relationship Id="r${at}" Type="x/worksheet" Target="/xl/sheets/${at}.xml"/>`);
  return {
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Id="s" Type="x/styles" Target="styles.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      sheets.map((rows, at) => [`xl/sheets/${at}.xml`, `<worksheet><sheetData>${rows}</sheetData></worksheet>`]),
    ),
  };
}

const read = (sheets: string[], extras?: Extras) => readWorkbook(zip(parts(sheets, extras)));
const cellsOf = async (cells: string, extras?: Extras) =>
  (await read([`<row>${cells}</row>`], extras))[0]?.rows[0]?.cells;
const ONE = '<row><c><v>1</v></c></row>';

/** Changes the unpacked size that the zip's directory states for its last file. */
function stating(size: number, bytes: Uint8Array) {
  const file = Buffer.from(bytes);
  file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

describe('reading a workbook', () => {
  it('reads shared, inline and rich text, without pronunciation guides', async () => {
    const strings =
      '<si><t>R&amp;B_x000D_\nsoul</t></si><si><r><t>H</t></r><r><rPr><b/></rPr><t>2O</t></r><rPh><t>mizu</t></rPh></si>';
    const cells = '<c t="s"><v>0</v></c><c t="s"><v>1</v></c><x:c t="inlineStr"><x:is><x:t>007</x:t></x:is></x:c>';
    expect(await cellsOf(cells, { strings })).toEqual(['R&B\nsoul', 'H2O', '007']);
  });

  it('keeps superscripts and subscripts', async () => {
    const run = (align: string, text: string) => `<r><rPr><vertAlign val="${align}"/></rPr><t>${text}</t></r>`;
    const strings = `<si><r><t>10</t></r>${run('superscript', '3')}<r><t>2</t></r></si>`;
    const inline = `<is>${run('baseline', 'CO')}${run('subscript', '2')}</is>`;
    const cells = `<c t="s"><v>0</v></c><c t="inlineStr">${inline}</c><c><v>4</v></c>`;
    expect(await cellsOf(cells, { strings })).toEqual(['10³2', 'CO₂', '4']);
  });

  it('gives the saved result of a formula, and nothing for an error', async () => {
    const cells = `<c t="e"><f>1/0</f><v>#DIV/0!</v></c><c><f>0.1+0.2</f><v>0.30000000000000004</v></c>
      <c t="str"><f>A9</f><v>Oslo</v></c><c t="b"><v>1</v></c><c t="b"><v>0</v></c>`;
    expect(await cellsOf(cells)).toEqual(['', '0.3', 'Oslo', 'TRUE', 'FALSE']);
  });

  it('shows dates, percentages, fractions and money as the sheet does', async () => {
    const formats = [0, 14, 9, 12, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join('');
    const styles = `<numFmts><numFmt numFmtId="164" formatCode="d mmmm yyyy"/><numFmt numFmtId="165" formatCode="&quot;$&quot;#,##0"/></numFmts>
      <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>${formats}</cellXfs>`;
    const cells = [1969, 25404, 0.25, 0.75, 25404, 1000].map((value, at) => `<c s="${at}"><v>${value}</v></c>`);
    expect(await cellsOf(cells.join(''), { styles })).toEqual([
      '1969',
      '1969-07-20',
      '25%',
      '3/4',
      '20 July 1969',
      '$1,000',
    ]);
    expect(await cellsOf('<c s="1"><v>23942</v></c>', { styles, properties: 'date1904="1"' })).toEqual(['1969-07-20']);
  });

  it('reads every sheet but the hidden ones', async () => {
    expect((await read([ONE, ONE, ONE], { hidden: 1 })).map(({ name }) => name)).toEqual(['S0', 'S2']);
  });

  it('keeps line numbers and gaps, and does not fill a sparse sheet', async () => {
    const rows = `<row r="3"><c r="C3"><v>1</v></c><c r="XFD3"><v>2</v></c></row><row r="4"><c r="A4" s="1"/></row>
      <row r="1048576"><c r="A1048576"><v>3</v></c></row>`;
    expect((await read([rows]))[0]?.rows).toEqual([
      { line: 3, cells: ['', '', '1'] },
      { line: 1048576, cells: ['3'] },
    ]);
  });

  it('reads a zip that was written as a stream', async () => {
    const chunks: Uint8Array[] = [];
    const stream = new Zip((_error, chunk) => chunks.push(chunk));
    for (const [name, text] of Object.entries({ 'xl/media/logo.png': 'picture', ...parts([ONE]) })) {
      const file = new ZipDeflate(name);
      stream.add(file);
      file.push(strToU8(text), true);
    }
    stream.end();
    expect(await readWorkbook(Buffer.concat(chunks))).toEqual([{ name: 'S0', rows: [{ line: 1, cells: ['1'] }] }]);
  });

  it('expands no entity that the file defines', async () => {
    const files = parts(['<row><c t="s"><v>0</v></c></row>']);
    files['xl/sharedStrings.xml'] = '<!DOCTYPE sst [<!ENTITY a "many">]><sst><si><t>&a;</t></si></sst>';
    expect((await readWorkbook(zip(files)))[0]?.rows[0]?.cells).toEqual(['&a;']);
  });
});

describe('refusing a workbook', () => {
  it('refuses more than 50 MB unzipped', async () => {
    await expect(readWorkbook(stating(51 * 2 ** 20, zip(parts([ONE]))))).rejects.toThrow(/too large/);
  });

  it('stops unpacking a file that is larger than it states', async () => {
    await expect(readWorkbook(stating(100, zip(parts([ONE + ' '.repeat(1e6)]))))).rejects.toThrow(/damaged/);
  });

  it('refuses a small file whose cells all name one long string', async () => {
    const strings = `<si><t>${'x'.repeat(1e6)}</t></si>`;
    await expect(read(['<row><c t="s"><v>0</v></c></row>'.repeat(60)], { strings })).rejects.toThrow(/too large/);
  });

  it('refuses far more rows than a pack could hold', async () => {
    await expect(read([ONE.repeat(60_001)])).rejects.toThrow(/more than 60,000 rows/);
  });

  it('refuses endless nesting, and a file that is cut short', async () => {
    await expect(read(['<a>'.repeat(1000)])).rejects.toThrow(/damaged/);
    await expect(readWorkbook(zip(parts([ONE])).slice(0, -40))).rejects.toThrow(/damaged/);
  });

  it('either reads or refuses a corrupted file', async () => {
    const whole = zip(parts([ONE]));
    const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const check = fc.asyncProperty(changes, async (pairs) => {
      const bytes = whole.slice();
      for (const [at, byte] of pairs) bytes[at] = byte;
      const result = await readWorkbook(bytes).catch((error) => error);
      expect(Array.isArray(result) || result instanceof Refusal).toBe(true);
    });
    await fc.assert(check, { seed: 6, numRuns: 300 });
  });
});

describe('merged cells', () => {
  function merging(rows: string[], ranges: string[]) {
    const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
    const files = parts([rows.map((row) => `<row>${row.split('|').map(cell).join('')}</row>`).join('')]);
    const merges = `<mergeCells>${ranges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells>`;
    const sheet = files['xl/sheets/0.xml'].replace('</sheetData>', `$&${merges}`);
    return importPack(zip({ ...files, 'xl/sheets/0.xml': sheet }));
  }

  it('belong to each question beside them, and to no other', async () => {
    const rows = [
      'Category|Question|Answer',
      'Pets|Who barks?|Dog',
      '|Who fetches?|',
      'Farm|Who moos?|Cow',
      '|Who hoots?|Owl',
    ];
    const { pack } = await merging(rows, ['A2:A3', 'C2:C3']);
    expect(pack.questions.map(({ category, answer }) => [category, answer])).toEqual([
      ['Pets', 'Dog'],
      ['Pets', 'Dog'],
      ['Farm', 'Cow'],
      [undefined, 'Owl'],
    ]);
  });

  it('do not repeat a question', async () => {
    const { pack } = await merging(['Question|Answer', 'Who barks?|Dog', '|Cat'], ['A2:A1048576']);
    expect(pack.questions).toHaveLength(1);
  });

  it('are refused when they would multiply the file', async () => {
    const rows = Array(2000).fill('Who barks?|Dog');
    await expect(merging(rows, Array(2000).fill('A1:A2000'))).rejects.toThrow(Refusal);
  });
});
