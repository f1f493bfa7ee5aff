import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { ColumnRole, ImportOptions, TablePreview } from '../../shared/formats/common/contract.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { ownerKey } from '../owner-key.ts';
import { Loading } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { counted } from '../parts/text/words.ts';
import { Columns, HeadingRow, Separator } from './Corrections.tsx';
import * as css from './Preview.module.css';
import { importFile } from './requests.ts';
import { Questions, Warnings } from './Understood.tsx';

/** A refusal does not list the columns, so they are fetched by reading the file in the plainest way. */
const FIRST_ROLES: ColumnRole[] = ['text', 'answer'];

interface Props {
  file: File;
  /** What can be done with the pack. */
  actions(pack: Pack): ComponentChildren;
}

function tooLargeToPlay(pack: Pack): boolean {
  return !ownerKey() && new Blob([JSON.stringify(pack)]).size > LIMITS.guestPackBytes;
}

/** What was understood of a file, and the means to correct it. Give it a new key with a new file. */
export function Preview({ file, actions }: Props): JSX.Element {
  const [options, setOptions] = useState<ImportOptions>({});
  const [title, setTitle] = useState<string>();
  const { reply, error } = useReply(async () => ({ ...(await importFile(file, options)), options }), [options]);
  const { reply: workbook } = useReply(async () => (await file.slice(0, 4).text()) === 'PK\x03\x04', []);
  // A correction that was refused leaves the columns in place, so that it can be put right.
  const lastTable = useRef<TablePreview | undefined>(undefined);
  if (reply) lastTable.current = reply.table;
  if (!reply && !error) return <Loading />;

  const table = lastTable.current;
  const pack = reply && { ...reply.pack, title: title?.trim() || reply.pack.title };
  const tabular = Boolean(table ?? error);
  const corrections = { table, options, change: setOptions };

  return (
    <div class={css.preview}>
      <p class="error" role="alert">
        {error}
      </p>
      {reply && pack && (
        <>
          <header>
            <label>
              Title
              <input
                dir="auto"
                maxLength={200}
                value={title ?? pack.title}
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
            </label>
            <p role="status">
              <b class={css.questionCount}>{counted(pack.questions.length, 'question')}</b> read as {reply.format}
            </p>
          </header>
          {tooLargeToPlay(pack) && (
            <p class="waiting">
              This pack is over {LIMITS.guestPackBytes / 1024} kB, so each game draws on a random part of it.
            </p>
          )}
          {/* Until a correction has been read, this is still the pack from before it. */}
          <fieldset class={css.actions} aria-label="Use the pack" disabled={reply.options !== options}>
            {actions(pack)}
          </fieldset>
          <Warnings warnings={reply.warnings} />
        </>
      )}
      {table && <Columns {...corrections} table={table} />}
      {error && !table && <p class="hint">If this is a table that was misread, say how it is laid out:</p>}
      <div class={css.corrections}>
        {tabular && <HeadingRow {...corrections} />}
        {(tabular || reply?.twoSided) && !workbook && <Separator {...corrections} />}
        {error && !table && !options.columns && (
          <button type="button" class="button" onClick={() => setOptions({ ...options, columns: FIRST_ROLES })}>
            Say which column is which
          </button>
        )}
        {(reply?.twoSided || options.swap) && (
          <button type="button" class="button" onClick={() => setOptions({ ...options, swap: !options.swap })}>
            Swap questions and answers
          </button>
        )}
      </div>
      {pack && <Questions questions={pack.questions} />}
    </div>
  );
}
