import { groupBy, share } from '../../core/lists.ts';
import fileWords from '../../messages/en/server/formats/files.ts';
import kindWords from '../../messages/en/server/formats/kinds.ts';
import words from '../../messages/en/server/formats/tables.ts';
import type { Message } from '../../messages/message.ts';
import { checkCount } from '../common/bounds.ts';
import { fromExactCell } from '../common/cell-escapes.ts';
import type { ColumnRole } from '../common/contract.ts';
import { kindNamed } from '../common/kinds.ts';
import type { Draft, FormatName, Reading, Row, Warning } from '../common/reading.ts';
import { cellAt, columnOf, commonest, excerpt, filled, isFull, isTotal, sampleOf, widthOf } from '../common/rows.ts';
import { answerReader, isKnownType } from './answers.ts';
import { fillCategories } from './board.ts';
import { difficultyIn, exactIn, isNothing, mediaIn, valueIn } from './cells.ts';
import { lackOfLines, lettersDoubt, previewOf } from './doubts.ts';
import type { Layout } from './layout.ts';
import { placesWith } from './roles.ts';

const SHEET_ERROR = /^#(?:NAME\?|REF!|VALUE!|DIV\/0!|N\/A|NUM!|ERROR!)$/;
const MOST_KINDS = 20;
const LINKED_MEDIA = /href=\\?["'][^"'<>]{1,300}\.(?:jpe?g|png|gif|mp[34]|wmv|wav)/i;

/** Reads the columns that a question can do without. What cannot be read is named once for each column. */
function extrasReader(layout: Layout, warnings: Warning[]): (row: Row) => Draft {
  const { roles } = layout;
  const media = placesWith(roles, 'media');
  const faults = new Map<ColumnRole, { warning: Warning; count: number }>();
  return (row) => {
    const cell = (role: ColumnRole): string => cellAt(row, roles.indexOf(role));
    function read<Value>(role: ColumnRole, parse: (cell: string) => Value, text = cell(role)): Value | undefined {
      const value = isNothing(text) ? undefined : parse(text);
      if (value !== undefined || isNothing(text)) return value;
      const earlier = faults.get(role);
      if (earlier) earlier.warning.more = words.sameForMore({ count: ++earlier.count });
      else {
        const message = (role === 'media' ? words.badMedia : words.badCell)({ role, cell: excerpt(text) });
        const warning = { line: row.line, message };
        warnings.push(warning);
        faults.set(role, { warning, count: 0 });
      }
      return undefined;
    }
    const [link = ''] = filled(media.map((place) => cellAt(row, place)));
    return {
      category: cell('category'),
      note: cell('note') === '-' ? '' : cell('note'),
      difficulty: read('difficulty', difficultyIn),
      roundName: read('round', String),
      value: read('value', valueIn) || undefined,
      exact: read('exact', exactIn),
      media: read('media', (url) => mediaIn(url, cell('alt')), link),
    };
  };
}

/** Finds the rows in which a separator that should have been quoted has pushed cells into the wrong columns. */
function slipFinder({ width, sample }: Layout): (row: Row) => boolean {
  const isSpaced = ({ cells }: Row): boolean => cells.some((cell) => /^ +\S/.test(cell));
  const usual = Math.max(width, commonest(sample.map(({ cells }) => cells.length)));
  const spacesAreRare = share(sample, isSpaced) <= 0.5;
  return (row) => widthOf(row) > width || (row.cells.length > usual && spacesAreRare && isSpaced(row));
}

/** A column called "Type" may hold anything, so its words are questioned only where it is plainly about kinds. */
function unknownKinds({ roles, headings, sample, body }: Layout): Warning[] {
  const place = roles.indexOf('kind');
  if (!/^kind$/i.test(headings[place]?.name ?? '') && !columnOf(sample, place).some(kindNamed)) return [];
  const unknown = body.filter((row) => !isNothing(cellAt(row, place)) && !isKnownType(cellAt(row, place)));
  return [...groupBy(unknown, (row) => cellAt(row, place))].slice(0, MOST_KINDS).map(([kind, [first, ...others]]) => ({
    line: first?.line,
    message: kindWords.unknownKind({ kind: excerpt(kind) }),
    more: others.length > 0 ? words.sameForMore({ count: others.length }) : undefined,
  }));
}

function formatOf({ template, roles }: Layout): FormatName {
  if (template) return template;
  if (roles.includes('choice') || roles.includes('decoys')) return 'choiceTable';
  return roles.includes('category') && roles.includes('value') ? 'jeopardyTable' : 'table';
}

function titleOf({ preamble: [first], template }: Layout): string | undefined {
  const title = first && !isFull(first) && !template ? filled(first.cells)[0]?.trim() : undefined;
  return title && title.length <= 80 && !/^#|[.:]$/.test(title) ? title : undefined;
}

/** Our own template names it, and may have been given columns that only this reader knows. */
function languageOf({ headings, body }: Layout): string | undefined {
  const place = headings.findIndex(({ name }) => /^pack language$/i.test(name));
  return columnOf(body, place)[0];
}

function lackOf({ roles, header, body }: Layout): Message | undefined {
  if (!header && body[0] && !body.some(isFull))
    return lackOfLines(sampleOf(body).flatMap(({ cells }) => filled(cells)));
  if (!roles.includes('text')) return words.noQuestionColumn();
  if (roles.some((role) => role === 'answer' || role === 'correct' || role === 'choice')) return undefined;
  return words.noAnswerColumn();
}

/** A cell merged down beside several questions belongs to each of them. */
function unmerged(row: Row): Row {
  const cells = [...row.cells];
  for (const [column, text] of row.merged ?? []) cells[column] ||= text;
  return { line: row.line, cells: Array.from(cells, (cell = '') => cell) };
}

/** A question from each row of a table. */
export function readRows(layout: Layout): Reading {
  const { roles, body, width, twoSided, separator, guessed } = layout;
  const drafts: Draft[] = [];
  const warnings: Warning[] = [];
  const [title, language] = [titleOf(layout), languageOf(layout)];
  const reading = { format: formatOf(layout), title, language, drafts, table: previewOf(layout), twoSided, guessed };
  const lack = lackOf(layout);
  if (lack) return { ...reading, warnings: [{ message: lack }] };
  const guesses = [...layout.guesses];
  const [answersOf, extrasOf] = [answerReader(layout, guesses), extrasReader(layout, warnings)];
  const hasSlipped = slipFinder(layout);
  const essential = placesWith(roles, 'text', 'answer', 'choice', 'decoys');

  for (const written of body) {
    const row = cellAt(written, roles.indexOf('text')) ? unmerged(written) : written;
    const { line } = row;
    const warn = (message: Message): number => warnings.push({ line, message });
    const cells = essential.map((place) => cellAt(row, place));
    const text = cellAt(row, roles.indexOf('text'));
    if (isTotal(written)) {
      warn(fileWords.total());
    } else if (separator && hasSlipped(row)) {
      warn(words.slipped({ count: row.cells.length, width }));
    } else if (!cells.some(Boolean)) {
      const [only = ''] = isFull(row) ? [] : filled(row.cells);
      if (/\p{L}{3}/u.test(only)) warn(words.notAQuestion({ text: excerpt(only.trim()) }));
    } else if (cells.some((cell) => SHEET_ERROR.test(cell))) {
      warn(words.sheetError());
    } else {
      const { fault, doubt, ...answers } = answersOf(row);
      if (!text) warn(fileWords.noQuestion());
      else if (fault) warn(fault({ text: excerpt(text), hasText: 'yes' }));
      else if (!answers.answer && !answers.choices) warn(fileWords.noAnswer({ text: excerpt(text) }));
      else {
        checkCount('questions', drafts.push({ line, text: fromExactCell(text), ...answers, ...extrasOf(row) }));
        if (doubt) warn(doubt);
        if (LINKED_MEDIA.test(text)) warn(words.linkedMedia());
      }
    }
  }
  warnings.unshift(...(layout.warnings ?? []), ...unknownKinds(layout));
  fillCategories(drafts, guesses);
  if (drafts.length === 0) return { ...reading, warnings };
  for (const { line } of layout.preamble.filter(isFull)) warnings.push({ line, message: words.aboveHeadings() });
  const doubt = layout.doubt ?? lettersDoubt(drafts);
  return { ...reading, doubt, warnings: [...guesses.map((message) => ({ message })), ...warnings] };
}
