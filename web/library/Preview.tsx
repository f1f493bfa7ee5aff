import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { ImportOptions, TablePreview } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/import.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Alert, Loading } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { teacherKey } from '../teacher-key.ts';
import { asShown, Columns, HeadingRow, isComplete, Separator } from './Corrections.tsx';
import { EncodingPicker } from './EncodingPicker.tsx';
import { isAboutEncoding } from './encodings.ts';
import { LanguagePicker } from './LanguagePicker.tsx';
import * as libraryCss from './Library.module.css';
import { PasteBox } from './PasteBox.tsx';
import * as css from './Preview.module.css';
import { bytesOf } from './portion.ts';
import { isRefusal, type Outcome, readerOf, type Source } from './source.ts';
import { Questions, Warnings } from './Understood.tsx';
import { type Actions, UsePack } from './UsePack.tsx';

interface Props {
  source: Source;
  /** Replaces the source, when pasted text has been edited. */
  take(source: Source): void;
  actions: Actions;
}

function tooLargeToPlay(pack: Pack): boolean {
  return !teacherKey() && bytesOf(pack) > LIMITS.guestPackBytes;
}

function textsIn({ imported, problem }: Outcome): string[] {
  if (imported) return imported.pack.questions.flatMap(({ text, answer }) => [text, answer]);
  return problem?.table?.columns.flatMap(({ heading, samples }) => [heading, ...samples]) ?? [];
}

/** What was understood of a file or a paste, and the means to correct it. Give it a new key with a new source. */
export function Preview({ source, take, actions }: Props): JSX.Element {
  const [read] = useState(() => readerOf(source));
  const [options, setOptions] = useState<ImportOptions>({});
  const [title, setTitle] = useState<string>();
  const [language, setLanguage] = useState<string>();
  const { reply: outcome } = useReply(() => read(options), [options]);
  const lastTable = useRef<TablePreview | undefined>(undefined);
  if (!outcome) return <Loading />;

  const { imported, problem, isLines } = outcome;
  // A correction that was refused leaves the columns in place, so that it can be put right.
  const table = imported ? imported.table : (problem?.table ?? lastTable.current);
  lastTable.current = table;
  // With one column there is nothing to choose, and only a separator can help.
  const hasColumns = table !== undefined && table.columns.length > 1;
  const isStale = outcome.options !== options;
  // A file that proves its own encoding is read in that, whatever is picked.
  const readAs = (imported ?? problem)?.encoding;
  const encoding = isStale ? (options.encoding ?? readAs) : (readAs ?? options.encoding);
  const pack = imported && {
    ...imported.pack,
    title: title?.trim() || imported.pack.title,
    ...(language && { language }),
  };
  const pictures = imported?.pictures ?? [];
  const corrections = { options, change: setOptions };
  const isSplit = isLines && (table || imported?.twoSided || problem?.code === 'invalid_file' || options.separator);
  // Columns that have been tried already, or that lack an answer, would only be refused again.
  const isAcceptable = problem?.table && !outcome.options.columns && isComplete(problem.table);

  return (
    <div class={css.preview}>
      <Alert text={problem?.detail} />
      {problem && !isRefusal(problem) && <Button onClick={() => setOptions({ ...options })}>{words.tryAgain()}</Button>}
      {imported && pack && (
        <header>
          <label>
            {words.title()}
            <input
              dir="auto"
              maxLength={200}
              value={title ?? pack.title}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </label>
          <p role="status">
            {words.readAs({
              count: pack.questions.length,
              format: imported.format,
              b: (inside) => <b class={css.questionCount}>{inside}</b>,
            })}
          </p>
        </header>
      )}
      {encoding && (
        <EncodingPicker
          encoding={encoding}
          texts={textsIn(outcome)}
          pick={(picked) => setOptions({ ...options, encoding: picked })}
        />
      )}
      {imported && pack && (
        <>
          <LanguagePicker
            language={pack.language}
            answers={pack.questions.map(({ answer }) => answer)}
            pick={setLanguage}
          />
          {tooLargeToPlay(pack) && <p class="waiting">{words.tooLarge({ kilobytes: LIMITS.guestPackBytes / 1024 })}</p>}
          <UsePack pack={pack} pictures={pictures} actions={actions} isStale={isStale} />
          <Warnings
            warnings={imported.warnings.filter(
              ({ message }, place) => !isAboutEncoding(message, place, imported.encoding),
            )}
          />
        </>
      )}
      {problem?.table && hasColumns && <p>{isAcceptable ? words.checkColumns() : words.nameColumns()}</p>}
      {hasColumns && <Columns {...corrections} table={table} />}
      <div class={css.corrections}>
        {table && (hasColumns || options.header !== undefined) && <HeadingRow {...corrections} table={table} />}
        {isSplit && <Separator {...corrections} />}
        {(imported?.twoSided || options.swap) && (
          <Button onClick={() => setOptions({ ...options, swap: !options.swap })}>{words.swap()}</Button>
        )}
        {table && isAcceptable && (
          <Button primary onClick={() => setOptions(asShown(table, options))}>
            {words.useColumns()}
          </Button>
        )}
      </div>
      {!(source instanceof File) && (
        <details class={`${libraryCss.fold} ${css.pasted}`} open={Boolean(problem)}>
          <summary>{words.editPaste()}</summary>
          {source.html && imported && !isLines && <p class="hint">{words.losesFormatting()}</p>}
          <PasteBox label={words.pasted()} text={source.text} take={take} />
        </details>
      )}
      {pack && <Questions questions={pack.questions} pictures={pictures} />}
    </div>
  );
}
