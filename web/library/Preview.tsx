import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { ImportOptions } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/import.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Alert, Loading } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { teacherKey } from '../teacher-key.ts';
import { Corrections } from './Corrections.tsx';
import { EncodingPicker } from './EncodingPicker.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import * as libraryCss from './Library.module.css';
import { PasteBox } from './PasteBox.tsx';
import * as css from './Preview.module.css';
import { bytesOf } from './portion.ts';
import { isRefusal, type Outcome, readerOf, type Source } from './source.ts';
import { Questions, Warnings } from './Understood.tsx';
import { type Actions, UsePack } from './UsePack.tsx';

const TITLE_LENGTH = 200;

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
  const paste = source instanceof File ? undefined : source;
  const [title, setTitle] = useState(paste?.title?.trim().slice(0, TITLE_LENGTH) || undefined);
  const [language, setLanguage] = useState<string>();
  const { reply: outcome } = useReply(() => read(options), [options]);
  if (!outcome) return <Loading />;

  const { imported, problem, isFormatted } = outcome;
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
  // The menu of encodings says it better.
  const warnings = imported?.warnings.filter(({ code }) => code !== 'guessed_encoding') ?? [];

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
              maxLength={TITLE_LENGTH}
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
      <div class={css.reading}>
        {encoding && (
          <EncodingPicker
            encoding={encoding}
            texts={textsIn(outcome)}
            pick={(picked) => setOptions({ ...options, encoding: picked })}
          />
        )}
        <Warnings warnings={warnings} />
        <Corrections outcome={outcome} options={options} change={setOptions} />
        {paste && !(imported && isFormatted) && (
          <details class={`${libraryCss.fold} ${css.pasted}`} open={Boolean(problem)}>
            <summary>{words.editPaste()}</summary>
            {paste.html && problem && <p class="hint">{words.losesFormatting()}</p>}
            <PasteBox label={words.pasted()} text={paste.text} title={title} take={take} />
          </details>
        )}
        {pack && <Questions questions={pack.questions} pictures={pictures} />}
      </div>
      {pack && (
        <div class={css.using}>
          <LanguagePicker
            language={pack.language}
            answers={pack.questions.map(({ answer }) => answer)}
            pick={setLanguage}
          />
          {tooLargeToPlay(pack) && <p class="waiting">{words.tooLarge({ kilobytes: LIMITS.guestPackBytes / 1024 })}</p>}
          <UsePack pack={pack} pictures={pictures} actions={actions} isStale={isStale} />
        </div>
      )}
    </div>
  );
}
