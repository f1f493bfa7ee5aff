import { refuse } from '../../core/problem.ts';
import type { Script } from '../../core/scripts.ts';
import words from '../../messages/en/server/formats/opening.ts';
import { checkCount } from '../common/bounds.ts';
import type { Sheet } from '../common/reading.ts';
import { aligned, type Merge, SheetBuilder } from '../common/sheet-builder.ts';
import { type Attributes, type Visitor, walk, xmlIn } from '../files/xml.ts';
import { letterCounter, refuseDamaged, type Zip } from '../files/zip.ts';

/** Comments, drawings and pronunciation guides have text, but it is not their cell's. */
const ASIDES = new Set(['annotation', 'frame', 'shapes', 'custom-shape', 'ruby-text', 'tracked-changes', 'dde-links']);
const SPACES = new Map([
  ['s', ' '],
  ['tab', '\t'],
  ['line-break', '\n'],
]);
const MOST_SPACES = 40;
const MOST_REPEATS = 2 ** 24;

/** What the file's styles say, by their names. */
interface Styles {
  hidden: Set<string | undefined>;
  scripts: Map<string | undefined, Script>;
}

interface Cell {
  column: number;
  text: string;
  /** How many rows it is merged over. */
  height: number;
}

const countIn = (written: string | undefined): number =>
  Math.min(Math.max(Math.trunc(Number(written)) || 1, 1), MOST_REPEATS);

function styleReader(styles: Styles): (name: string, attributes: Attributes) => void {
  let style: string | undefined;
  let count = 0;
  return (name, attributes) => {
    if (name === 'style') {
      checkCount('parts', ++count);
      style = attributes['style:name'];
    }
    if (name === 'table-properties' && attributes['table:display'] === 'false') styles.hidden.add(style);
    const position = (name === 'text-properties' && attributes['style:text-position']) || '';
    if (/^(super|[1-9])/.test(position)) styles.scripts.set(style, 'sup');
    if (/^(sub|-)/.test(position)) styles.scripts.set(style, 'sub');
  };
}

/** Gathers a cell's paragraphs, which hold its text as it is shown. `take` gives those since it was last called. */
function paragraphs({ scripts }: Styles): Required<Visitor> & { take(): string } {
  let gathered: string[] = [];
  let isInside = false;
  const countLetters = letterCounter();
  const spans: (Script | undefined)[] = [];
  return {
    open(name, attributes) {
      if (name === 'p' || name === 'h') {
        if (gathered.length > 0) gathered.push('\n');
        isInside = true;
      }
      if (name === 'span') spans.push(scripts.get(attributes['text:style-name']));
      const space = SPACES.get(name);
      if (space) gathered.push(space.repeat(Math.min(countIn(attributes['text:c']), MOST_SPACES)));
      checkCount('parts', gathered.length);
    },
    text(text) {
      if (!isInside) return;
      countLetters(text);
      gathered.push(aligned(text, spans.at(-1)));
    },
    close(name) {
      if (name === 'p' || name === 'h') isInside = false;
      if (name === 'span') spans.pop();
    },
    take() {
      const text = gathered.join('').normalize('NFC');
      gathered = [];
      return text;
    },
  };
}

function readContent(xml: string, width: number): Sheet[] {
  const builder = new SheetBuilder(width);
  const styles: Styles = { hidden: new Set(), scripts: new Map() };
  const [readStyle, text] = [styleReader(styles), paragraphs(styles)];
  let merges: Merge[] = [];
  let cells: Cell[] = [];
  let [row, cell]: [Attributes, Attributes] = [{}, {}];
  let [line, column] = [1, 0];
  /** How deep we are inside something that is left out. */
  let aside = 0;

  function endCell(isCovered: boolean): void {
    // A program that writes no paragraph leaves the cell to be shown by its value.
    const shown = text.take() || cell['office:value'] || cell['office:date-value'] || '';
    const isShown = shown && !isCovered && cell['calcext:value-type'] !== 'error';
    const end = column + countIn(cell['table:number-columns-repeated']);
    const height = countIn(cell['table:number-rows-spanned']);
    for (; isShown && column < Math.min(end, width); column++) cells.push({ column, text: shown, height });
    column = end;
  }

  function endRow(): void {
    const end = line + countIn(row['table:number-rows-repeated']);
    for (; cells.length > 0 && line < end; line++) {
      for (const { column, text, height } of cells) {
        builder.put(line, column, text);
        if (height > 1) merges.push({ column, top: line, bottom: line + height - 1 });
      }
    }
    [line, column, cells] = [end, 0, []];
  }

  walk(xml, {
    open(name, attributes, parent) {
      const isSheet = name === 'table' && parent === 'spreadsheet';
      const isLeftOut =
        name === 'table' ? !isSheet || styles.hidden.has(attributes['table:style-name']) : ASIDES.has(name);
      if (aside > 0 || isLeftOut) return void aside++;
      if (isSheet) {
        builder.startSheet(attributes['table:name'] ?? '');
        [line, merges] = [1, []];
      } else if (name === 'table-row') row = attributes;
      else if (name.endsWith('table-cell')) cell = attributes;
      readStyle(name, attributes);
      text.open(name, attributes, parent);
    },
    text: (more) => aside === 0 && text.text(more),
    close(name, content, parent) {
      if (aside > 0) return void aside--;
      text.close(name, content, parent);
      if (name.endsWith('table-cell')) endCell(name !== 'table-cell');
      if (name === 'table-row') endRow();
      if (name === 'table') for (const merge of merges) builder.merge(merge);
    },
  });
  return builder.sheets;
}

/** The sheets of an ods file as a person sees them: no hidden sheet, and each cell as it is shown. */
export async function readOds(zip: Zip, width: number): Promise<Sheet[]> {
  const xmlOf = xmlIn(zip);
  const manifest = 'META-INF/manifest.xml';
  const isLocked = zip.has(manifest) && (await xmlOf(manifest)).includes(':encryption-data');
  if (isLocked) refuse('invalid_file', words.locked());
  const sheets = readContent(await xmlOf('content.xml'), width);
  return sheets.length > 0 ? sheets : refuseDamaged();
}
