import { best, range, share } from '../../core/lists.ts';
import { MOST_COLUMNS } from '../common/bounds.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, columnOf, filled, folded, isFull } from '../common/rows.ts';
import { bare, inSpokenOrder, type Name, nameIn } from './names.ts';

type Role = 'forename' | 'surname' | 'name';

/** Where a table keeps its names. */
export interface Layout {
  header?: Row;
  columns: number[];
  read(row: Row): Name;
}

const MOST_TITLE_ROWS = 20;
/** A column with no more different values than this holds houses or genders. */
const MOST_CATEGORIES = 4;

/** Words that say whose name it is, or which version of it, and leave its role as it was. */
const QUALIFIERS =
  /pupils?|students?|child(?:ren|s)?|learners?|legal|preferred|full|display|completo?|del?(?=alumn|estud)|alumn[oa]s?|estudiantes?|(?:del)?eleves?|schuler(?:in(?:nen)?)?|alunos?|of(?=pupil|student|child)/g;
const FORENAME = '(?:first|(?:first|given|fore|christian)names?|prenoms?|vornamen?|voornaam|имя|名)';
const SURNAME =
  '(?:last|(?:last|family|sur)names?|apellidos?|nomdefamille|(?:nach|familien)name|sobrenome|apelido|cognome|achternaam|фамилия|姓)';
const NAME = '(?:names?|noms?|nombres?|nome|naam|фио|姓名|氏名|名前|이름|الاسم)';
const ROLES: [Role, RegExp][] = [
  ['forename', new RegExp(`^${FORENAME}$`)],
  ['surname', new RegExp(`^${SURNAME}$`)],
  ['name', new RegExp(`^(?:(?:${NAME}|${FORENAME}|${SURNAME})(?:and|y|et)?){0,3}$`)],
];

/** A heading must be nothing but a word for a name, so that "Parent name" and "User name" are not taken. */
function roleOf(cell: string): Role | undefined {
  if (cell.length > 40 || /[\d#]/.test(cell)) return undefined;
  const letters = folded(cell).normalize('NFC').replace(/\P{L}/gu, '');
  if (letters === '') return undefined;
  return ROLES.find(([, pattern]) => pattern.test(letters.replace(QUALIFIERS, '')))?.[0];
}

/** The row of headings. A title such as "Pupils" may pass for one, so the row that heads the most columns wins. */
export function findHeader(rows: Row[]): Row | undefined {
  const candidates = rows.slice(0, MOST_TITLE_ROWS).filter(({ cells }) => cells.slice(0, MOST_COLUMNS).some(roleOf));
  return best(candidates, ({ cells }) => filled(cells).length)[0];
}

function isMostly(cells: string[], test: (cell: string) => unknown): boolean {
  return share(cells, test) > 0.5;
}

function byHeadings(header: Row, body: Row[]): Layout | undefined {
  const columnFor = (role: Role): number | undefined =>
    range(MOST_COLUMNS).find(
      (column) => roleOf(cellAt(header, column)) === role && isMostly(columnOf(body, column), bare),
    );
  const [forename, surname, name] = [columnFor('forename'), columnFor('surname'), columnFor('name')];
  const part = forename ?? surname;
  const hasPart = (row: Row): boolean =>
    cellAt(row, name).split(/[ ,]+/).length > 1 && cellAt(row, name).includes(cellAt(row, part));
  // Beside one part, "Name" is the other part ("Nom" and "Prénom"), unless it holds the whole name.
  const [first, last] = [forename ?? name, surname ?? name];
  const isWhole =
    first === undefined ||
    last === undefined ||
    first === last ||
    ([first, last].includes(name ?? -1) && share(body, hasPart) > 0.5);
  if (!isWhole) {
    const read = (row: Row): Name => inSpokenOrder(filled([bare(cellAt(row, first)), bare(cellAt(row, last))]));
    return { header, columns: [first, last], read };
  }
  const column = name ?? part;
  return column === undefined ? undefined : { header, columns: [column], read: (row) => nameIn(cellAt(row, column)) };
}

/** With no headings, the names are in the first column that reads as names, and in the next too if they are halves. */
function byContent(rows: Row[]): Layout | undefined {
  const body = share(rows, isFull) >= 0.5 ? rows.filter(isFull) : rows;
  const cellsOf = (column: number): string[] => body.map((row) => cellAt(row, column));
  const isVaried = (column: number): boolean =>
    new Set(cellsOf(column).map(bare)).size > Math.min(MOST_CATEGORIES, body.length / 2);
  const isOnlyWords = (column: number): boolean =>
    isMostly(cellsOf(column), (cell) => /\p{L}\p{M}*\p{L}|\p{Lo}/u.test(cell) && !/[\d@]/.test(cell));
  const worded = range(MOST_COLUMNS).filter((column) => isMostly(cellsOf(column), bare));
  const plain = worded.filter((column) => isOnlyWords(column) && isVaried(column));
  const column = plain[0] ?? worded.find(isVaried) ?? worded[0];
  if (column === undefined) return undefined;
  const isHalf = plain.includes(column + 1) && share(cellsOf(column), (cell) => /[ ,]/.test(bare(cell))) <= 0.5;
  if (!isHalf) return { columns: [column], read: (row) => nameIn(cellAt(row, column)) };
  const columns = [column, column + 1];
  return { columns, read: (row) => filled(columns.map((half) => bare(cellAt(row, half)))) };
}

export function layOut(rows: Row[]): Layout | undefined {
  const header = findHeader(rows);
  if (!header) return byContent(rows);
  const body = rows.slice(rows.indexOf(header) + 1);
  // A lone heading may be a title. Where a row of headings has no names below it, another column's would be a wrong guess.
  const layout = byHeadings(header, body) ?? (isFull(header) ? undefined : byContent(body));
  return layout && { ...layout, header };
}
