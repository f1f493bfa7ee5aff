import type { JSX } from 'preact';
import type { ColumnRole, ImportOptions, TablePreview } from '../../shared/formats/common/contract.ts';
import * as css from './Preview.module.css';

const ROLES: Record<ColumnRole, string> = {
  text: 'Question',
  answer: 'Answer',
  choice: 'A choice',
  correct: 'Which is right',
  decoys: 'Wrong answer',
  accept: 'Also accept',
  category: 'Category',
  difficulty: 'Difficulty',
  round: 'Round',
  value: 'Value',
  exact: 'Exact spelling',
  note: 'Note',
  media: 'Picture or clip',
  alt: 'Picture’s description',
  ignore: 'Leave out',
};
const MANY_COLUMNS: ColumnRole[] = ['choice', 'decoys', 'accept', 'ignore'];
const SWAPPED: Partial<Record<ColumnRole, ColumnRole>> = { text: 'answer', answer: 'text' };
const SEPARATORS = { Tab: '\t', Comma: ',', Semicolon: ';', Bar: '|', Dash: ' - ', Colon: ':' };

interface Props {
  table: TablePreview | undefined;
  options: ImportOptions;
  change(options: ImportOptions): void;
}

export function Columns({ table, options, change }: Props & { table: TablePreview }): JSX.Element {
  const roles = table.columns
    .map(({ role }, index) => options.columns?.[index] ?? role)
    .map((role) => (options.swap && SWAPPED[role]) || role);

  /** The column that had a role of which there is only one takes this column's old role. */
  function assign(column: number, role: ColumnRole): void {
    const freed = MANY_COLUMNS.includes(role) ? role : (roles[column] ?? 'ignore');
    const columns = roles.map((held, index) => (index === column ? role : held === role ? freed : held));
    change({ ...options, columns, header: options.header ?? table.header, swap: undefined });
  }

  return (
    <ol class={css.columns} aria-label="Columns">
      {table.columns.map(({ heading, samples }, index) => (
        <li key={index} data-role={roles[index]}>
          <label>
            <bdi>{heading || `Column ${index + 1}`}</bdi>
            <select value={roles[index]} onChange={(event) => assign(index, event.currentTarget.value as ColumnRole)}>
              {Object.entries(ROLES).map(([role, name]) => (
                <option key={role} value={role}>
                  {name}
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

/** Another row makes other headings, so the roles are guessed afresh. */
export function HeadingRow({ table, options, change }: Props): JSX.Element {
  return (
    <label>
      Heading row (0: none)
      <input
        type="number"
        min={0}
        value={options.header ?? table?.header ?? ''}
        onChange={({ currentTarget: { value, validity } }) =>
          change({ ...options, columns: undefined, header: value && validity.valid ? Number(value) : undefined })
        }
      />
    </label>
  );
}

export function Separator({ options, change }: Omit<Props, 'table'>): JSX.Element {
  const { separator = '' } = options;
  const named = separator === '' || Object.values(SEPARATORS).includes(separator);
  const separate = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    change({ separator: currentTarget.value || undefined });
  return (
    <>
      <label>
        Separator
        <select value={separator} onChange={separate}>
          <option value="">Automatic</option>
          {Object.entries(SEPARATORS).map(([name, value]) => (
            <option key={name} value={value}>
              {name}
            </option>
          ))}
          {!named && <option value={separator}>Other</option>}
        </select>
      </label>
      <label>
        Or type one
        <input maxLength={20} value={named ? '' : separator} onChange={separate} />
      </label>
    </>
  );
}
