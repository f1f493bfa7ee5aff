import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ColumnRole, ImportOptions, TablePreview } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/import.ts';
import { Button } from '../parts/controls/Button.tsx';
import * as libraryCss from './Library.module.css';
import * as css from './Preview.module.css';
import { isSeparable, type Outcome } from './source.ts';

const ROLES: Record<ColumnRole, () => string> = {
  text: words.question,
  answer: words.answer,
  choice: words.choice,
  correct: words.correct,
  decoys: words.decoys,
  accept: words.accept,
  kind: words.kind,
  unit: words.unit,
  tolerance: words.tolerance,
  inWords: words.inWords,
  category: words.category,
  difficulty: words.difficulty,
  round: words.round,
  value: words.value,
  exact: words.exact,
  note: words.note,
  media: words.media,
  alt: words.alt,
  ignore: words.ignore,
};
const MANY_COLUMNS: ColumnRole[] = ['choice', 'decoys', 'accept', 'ignore'];
const SWAPPED: Partial<Record<ColumnRole, ColumnRole>> = { text: 'answer', answer: 'text' };
const SEPARATORS = new Map([
  ['\t', words.tab],
  [',', words.comma],
  [';', words.semicolon],
  ['|', words.bar],
  [' - ', words.dash],
  [':', words.colon],
]);

interface Props {
  table: TablePreview;
  options: ImportOptions;
  change(options: ImportOptions): void;
}

/** Whether its columns, as they are shown, could make questions. */
function isComplete({ columns }: TablePreview): boolean {
  const has = (wanted: ColumnRole): boolean => columns.some(({ role }) => role === wanted);
  return has('text') && (has('answer') || has('correct'));
}

/** The options that have the table read just as it is shown, with nothing left to guess. */
function asShown({ columns, header, separator }: TablePreview, options: ImportOptions): ImportOptions {
  return {
    ...options,
    columns: columns.map(({ role }) => role),
    header: options.header ?? header,
    separator: options.separator ?? separator,
  };
}

function Columns({ table, options, change }: Props): JSX.Element {
  const roles = table.columns
    .map(({ role }, index) => options.columns?.[index] ?? role)
    .map((role) => (options.swap && SWAPPED[role]) || role);

  /** Most roles belong to one column only, so the column that held this role is given this column's old one. */
  function assign(column: number, role: ColumnRole): void {
    const freed = MANY_COLUMNS.includes(role) ? role : (roles[column] ?? 'ignore');
    const columns = roles.map((held, index) => (index === column ? role : held === role ? freed : held));
    change({ ...asShown(table, options), columns, swap: undefined });
  }

  return (
    <ol class={css.columns} aria-label={words.columns()}>
      {table.columns.map(({ heading, samples }, index) => (
        <li key={index} data-role={roles[index]}>
          <label>
            <bdi>{heading || words.column({ number: index + 1 })}</bdi>
            <select value={roles[index]} onChange={(event) => assign(index, event.currentTarget.value as ColumnRole)}>
              {Object.entries(ROLES).map(([role, name]) => (
                <option key={role} value={role}>
                  {name()}
                </option>
              ))}
            </select>
          </label>
          {samples.slice(0, 2).map((sample, row) => (
            <p key={row} class="hint" dir="auto">
              {sample}
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** Choosing another row changes the headings, so the columns' roles are dropped and guessed again. */
function HeadingRow({ table, options, change }: Props): JSX.Element {
  return (
    <label>
      {words.headingRow()}
      <input
        type="number"
        min={0}
        value={options.header ?? table.header}
        onChange={({ currentTarget: { value, validity } }) =>
          change({ ...options, columns: undefined, header: value && validity.valid ? Number(value) : undefined })
        }
      />
    </label>
  );
}

/** Another separator makes other columns, so their roles are dropped and guessed again. */
function Separator({ options, change }: Omit<Props, 'table'>): JSX.Element {
  const { separator = '' } = options;
  const named = separator === '' || SEPARATORS.has(separator);
  const separate = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    change({ ...options, columns: undefined, separator: currentTarget.value || undefined });
  return (
    <>
      <label>
        {words.separator()}
        <select value={separator} onChange={separate}>
          <option value="">{words.automatic()}</option>
          {[...SEPARATORS].map(([value, name]) => (
            <option key={value} value={value}>
              {name()}
            </option>
          ))}
          {!named && <option value={separator}>{words.other()}</option>}
        </select>
      </label>
      <label>
        {words.typeSeparator()}
        <input maxLength={20} value={named ? '' : separator} onChange={separate} />
      </label>
    </>
  );
}

/** A warning with no line is of a guess about the whole file. The encoding has a menu of its own. */
function isSure({ imported }: Outcome): boolean {
  return imported?.warnings.every(({ line, code }) => line || code === 'guessed_encoding') ?? false;
}

/** The means to have a file read in another way. They are folded away unless it was refused or guessed at. */
export function Corrections({
  outcome,
  options,
  change,
}: Omit<Props, 'table'> & { outcome: Outcome }): JSX.Element | null {
  const { imported, problem } = outcome;
  // A correction that was refused leaves the columns in place, so that it can be put right.
  const lastTable = useRef<TablePreview | undefined>(undefined);
  const table = imported ? imported.table : (problem?.table ?? lastTable.current);
  lastTable.current = table;
  // A correction that works does not shut the fold on the person who is using it.
  const wasUnsure = useRef(false);
  wasUnsure.current ||= !isSure(outcome);

  // With one column there is nothing to choose, and only a separator can help.
  const hasColumns = table !== undefined && table.columns.length > 1;
  const hasHeading = table && (hasColumns || options.header !== undefined);
  const hasSeparator = isSeparable(outcome) || (outcome.isLines && hasColumns);
  const hasSides = imported?.twoSided || options.swap;
  // Columns that have been tried already, or that lack an answer, would only be refused again.
  const isAcceptable = problem?.table && !outcome.options.columns && isComplete(problem.table);
  if (!hasHeading && !hasSeparator && !hasSides) return null;

  const shared = { options, change };
  return (
    <details class={libraryCss.fold} open={wasUnsure.current}>
      <summary>{words.corrections()}</summary>
      {problem?.table && hasColumns && <p>{isAcceptable ? words.checkColumns() : words.nameColumns()}</p>}
      {hasColumns && <Columns {...shared} table={table} />}
      <div class={css.corrections}>
        {hasHeading && <HeadingRow {...shared} table={table} />}
        {hasSeparator && <Separator {...shared} />}
        {hasSides && <Button onClick={() => change({ ...options, swap: !options.swap })}>{words.swap()}</Button>}
        {table && isAcceptable && (
          <Button primary onClick={() => change(asShown(table, options))}>
            {words.useColumns()}
          </Button>
        )}
      </div>
    </details>
  );
}
