import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { ColumnRole, ImportOptions, ImportWarning, TablePreview } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/import.ts';
import { answerFrom } from '../../shared/questions/kinds/in-words.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { formOf, traitsOf } from '../editor/kinds.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Alert, Loading } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { teacherKey } from '../teacher-key.ts';
import { Columns, HeadingRow, Separator } from './Corrections.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import * as css from './Preview.module.css';
import { bytesOf } from './portion.ts';
import { importFile } from './requests.ts';

/** A refused import does not list the file's columns. Importing it again with these roles gets the list. */
const FIRST_ROLES: ColumnRole[] = ['text', 'answer'];

const FIRST_QUESTIONS = 8;
const MORE_QUESTIONS = 100;
const FEW_WARNINGS = 5;

function Warnings({ warnings }: { warnings: ImportWarning[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <details class={css.importWarnings} open={warnings.length <= FEW_WARNINGS}>
      <summary>{words.warnings({ count: warnings.length })}</summary>
      <ul>
        {warnings.map(({ line, message }, index) => (
          <li key={index}>
            {line ? <b>{words.line({ line })} </b> : null}
            <bdi>{message}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Choices({ texts }: { texts: string[] }): JSX.Element {
  return (
    <>
      {texts.map((text, index) => (
        <span key={index}>
          {index > 0 && ' · '}
          <RichText text={text} />
        </span>
      ))}
    </>
  );
}

function Row({ question }: { question: Question }): JSX.Element {
  const { category, value, round, media, text, answer, choices, decoys } = question;
  const right = formOf(question).rightChoices?.(question) ?? [answer];
  const wrong = choices?.filter((choice) => !right.includes(choice)) ?? decoys ?? [];
  const traits = traitsOf(question).join(' ');
  const facts = [
    category,
    value,
    round && words.roundName({ round: `${round}` }),
    media && words.mediaKind({ kind: media.kind }),
  ];
  return (
    <tr>
      <td dir="auto">
        <RichText text={text} />
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </td>
      <td dir="auto">
        <b>
          <RichText text={answer} />
        </b>
        {traits && <small class={css.traits}>{traits}</small>}
        {answerFrom(right) !== answer && <small>{words.right({ choices: () => <Choices texts={right} /> })}</small>}
        {wrong.length > 0 && <small>{words.wrong({ choices: () => <Choices texts={wrong} /> })}</small>}
      </td>
    </tr>
  );
}

function Questions({ questions }: { questions: Question[] }): JSX.Element {
  const [shown, setShown] = useState(FIRST_QUESTIONS);
  return (
    <>
      <table class={css.understood}>
        <thead>
          <tr>
            <th>{words.question()}</th>
            <th>{words.answer()}</th>
          </tr>
        </thead>
        <tbody>
          {questions.slice(0, shown).map((question, index) => (
            <Row key={index} question={question} />
          ))}
        </tbody>
      </table>
      {questions.length > shown && (
        <Button onClick={() => setShown(shown + MORE_QUESTIONS)}>
          {words.showMore({ count: Math.min(MORE_QUESTIONS, questions.length - shown) })}
        </Button>
      )}
    </>
  );
}

interface Props {
  file: File;
  /** What can be done with the pack. */
  actions(pack: Pack): ComponentChildren;
}

function tooLargeToPlay(pack: Pack): boolean {
  return !teacherKey() && bytesOf(pack) > LIMITS.guestPackBytes;
}

/** What was understood of a file, and the means to correct it. Give it a new key with a new file. */
export function Preview({ file, actions }: Props): JSX.Element {
  const [options, setOptions] = useState<ImportOptions>({});
  const [title, setTitle] = useState<string>();
  const [language, setLanguage] = useState<string>();
  const { reply, error } = useReply(async () => ({ ...(await importFile(file, options)), options }), [options]);
  const { reply: workbook } = useReply(async () => (await file.slice(0, 4).text()) === 'PK\x03\x04', []);
  // A correction that was refused leaves the columns in place, so that it can be put right.
  const lastTable = useRef<TablePreview | undefined>(undefined);
  if (reply) lastTable.current = reply.table;
  if (!reply && !error) return <Loading />;

  const table = lastTable.current;
  const pack = reply && { ...reply.pack, title: title?.trim() || reply.pack.title, ...(language && { language }) };
  const tabular = Boolean(table ?? error);
  const corrections = { table, options, change: setOptions };

  return (
    <div class={css.preview}>
      <Alert text={error} />
      {reply && pack && (
        <>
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
                format: reply.format,
                b: (inside) => <b class={css.questionCount}>{inside}</b>,
              })}
            </p>
          </header>
          <LanguagePicker
            language={pack.language}
            answers={pack.questions.map(({ answer }) => answer)}
            pick={setLanguage}
          />
          {tooLargeToPlay(pack) && <p class="waiting">{words.tooLarge({ kilobytes: LIMITS.guestPackBytes / 1024 })}</p>}
          {/* The actions are disabled while a correction is being read, or they would use the uncorrected pack. */}
          <fieldset class={css.actions} aria-label={words.usePack()} disabled={reply.options !== options}>
            {actions(pack)}
          </fieldset>
          <Warnings warnings={reply.warnings} />
        </>
      )}
      {table && <Columns {...corrections} table={table} />}
      {error && !table && <p class="hint">{words.misread()}</p>}
      <div class={css.corrections}>
        {tabular && <HeadingRow {...corrections} />}
        {(tabular || reply?.twoSided) && !workbook && <Separator {...corrections} />}
        {error && !table && !options.columns && (
          <Button onClick={() => setOptions({ ...options, columns: FIRST_ROLES })}>{words.nameColumns()}</Button>
        )}
        {(reply?.twoSided || options.swap) && (
          <Button onClick={() => setOptions({ ...options, swap: !options.swap })}>{words.swap()}</Button>
        )}
      </div>
      {pack && <Questions questions={pack.questions} />}
    </div>
  );
}
