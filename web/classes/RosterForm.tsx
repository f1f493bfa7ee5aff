import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/classes/class.ts';
import { attempt, pageRefusal } from '../api.ts';
import { DropAnywhere } from '../library/DropAnywhere.tsx';
import { EncodingPicker } from '../library/EncodingPicker.tsx';
import { AskButton } from '../parts/controls/AskButton.tsx';
import { Button } from '../parts/controls/Button.tsx';
import * as fieldCss from '../parts/controls/Field.module.css';
import { useForm } from '../parts/controls/use-form.ts';
import * as frameCss from '../parts/page/LongPage.module.css';
import { Alert } from '../parts/page/Notice.tsx';
import * as css from './RosterForm.module.css';
import { readRoster } from './requests.ts';
import { type Entry, type Fault, faultsOf, namesOf, turnedRound, withRoster } from './roster.ts';
import { forgetList, keepList, unsavedList } from './unsaved-list.ts';

interface ListProps {
  entries: Entry[];
  faults: (Fault | undefined)[];
  change(entries: Entry[]): void;
}

function EntryList({ entries, faults, change }: ListProps): JSX.Element {
  const id = useId();
  function remove(event: MouseEvent, entry: Entry): void {
    const row = (event.currentTarget as Element).closest('li');
    (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button')?.focus();
    change(entries.filter((other) => other !== entry));
  }
  return (
    <ol class={css.entries}>
      {entries.map((entry, index) => {
        const { key, name } = entry;
        const fault = faults[index];
        return (
          <li key={key}>
            <input
              dir="auto"
              autocomplete="off"
              value={name}
              aria-label={words.nameNumber({ number: index + 1 })}
              aria-invalid={fault !== undefined}
              aria-describedby={fault && `${id}-${key}`}
              onInput={({ currentTarget: { value } }) =>
                change(entries.map((other) => (other === entry ? { key, name: value } : other)))
              }
              // Enter would save the whole class, in the middle of checking it.
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
            <button
              type="button"
              class="icon-button"
              aria-label={words.removeNumber({ number: index + 1 })}
              onClick={(event) => remove(event, entry)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M6 6l12 12M18 6L6 18" />
              </svg>
            </button>
            {fault && <small id={`${id}-${key}`}>{words.fault({ fault, most: LIMITS.fullNameLength })}</small>}
          </li>
        );
      })}
    </ol>
  );
}

/** A file that was not UTF-8, with the list as it was before and after its names were added. */
interface Encoded {
  file: File;
  encoding: string;
  before: Entry[];
  after: Entry[];
}

interface Props {
  /** The tab keeps the form under this until it is saved. */
  classId: string;
  /** The names that the class has already. */
  inClass: string[];
  saveLabel(count: number): string;
  save(names: string[]): Promise<void>;
  /** Other fields, above the names. */
  children?: ComponentChildren;
}

/** Takes names by paste, typing or file into a list, where they can be checked and changed before they are saved. */
export function RosterForm({ classId, inClass, saveLabel, save, children }: Props): JSX.Element {
  const formId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const list = useRef<HTMLElement>(null);
  const isReading = useRef(false);
  const [atFirst] = useState(() => unsavedList(classId));
  const [entries, setEntries] = useState(atFirst.entries ?? []);
  useLayoutEffect(() => keepList(classId, { entries, typed: box.current?.value ?? '' }), [entries]);
  const [news, setNews] = useState<{ said?: string[]; error?: string }>({});
  const [encoded, setEncoded] = useState<Encoded>();
  const latest = useRef(entries);
  latest.current = entries;
  const faults = faultsOf(entries, inClass);
  const names = namesOf(entries);

  /** `again` is for the last file in another encoding, whose names take the place of those that it gave. */
  async function take(source: File | string, again?: Encoded): Promise<void> {
    if (isReading.current) return;
    isReading.current = true;
    setNews({ said: [words.reading()] });
    const problem = await attempt(async () => {
      const roster = await readRoster(typeof source === 'string' ? new Blob([source]) : source, again?.encoding);
      const before = again?.after === latest.current ? again.before : latest.current;
      const after = withRoster(before, roster);
      const encoding = roster.encoding ?? again?.encoding;
      setEntries(after);
      setEncoded(encoding && typeof source !== 'string' ? { file: source, encoding, before, after } : undefined);
      setNews({ said: [words.namesRead({ count: roster.names.length }), ...roster.notes] });
      if (typeof source === 'string' && box.current) box.current.value = box.current.value.replace(source, '');
    });
    if (problem) setNews({ error: problem.detail });
    isReading.current = false;
  }

  const typed = (): string => box.current?.value.trim() ?? '';

  const form = useForm(async () => {
    // Names that are still in the box have not been checked, so they go to the list and nothing is saved yet.
    if (typed() || isReading.current) return take(typed());
    const over = inClass.length + names.length - LIMITS.pupils;
    if (over > 0) throw pageRefusal(words.tooMany({ most: LIMITS.pupils, over }));
    if (faults.some(Boolean)) {
      list.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      throw pageRefusal(words.mendFirst());
    }
    await save(names);
    forgetList(classId);
  });

  return (
    <>
      <form id={formId} class="panel" onSubmit={form.submit}>
        {children}
        <label class={fieldCss.field}>
          {words.paste()}
          <textarea
            ref={box}
            class={css.box}
            dir="auto"
            placeholder={words.pasteExample()}
            defaultValue={atFirst.typed}
            onInput={({ currentTarget }) => keepList(classId, { typed: currentTarget.value })}
            // A paste into the empty box is read at once. If the box holds text, the person is still writing it.
            onPaste={({ currentTarget }) => {
              if (!typed()) currentTarget.addEventListener('input', () => typed() && take(typed()), { once: true });
            }}
          />
        </label>
        <div class={frameCss.buttons}>
          <Button onClick={() => (typed() ? take(typed()) : box.current?.focus())}>{words.addToList()}</Button>
          <label class={`button ${css.file}`}>
            {words.chooseFile()}
            <input
              type="file"
              class="visually-hidden"
              onChange={async ({ currentTarget: picker }) => {
                if (picker.files?.[0]) await take(picker.files[0]);
                // The same file may be chosen again, once it has been mended.
                picker.value = '';
              }}
            />
          </label>
        </div>
        <p class="hint">{words.formats()}</p>
        <Alert text={news.error} />
        <div class={css.news} role="status">
          {news.said?.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
        {/* It goes once the list is edited, because reading the file again would undo that. */}
        {encoded?.after === entries && (
          <EncodingPicker
            key={encoded.file}
            encoding={encoded.encoding}
            texts={namesOf(entries.slice(encoded.before.length))}
            pick={(encoding) => {
              setEncoded({ ...encoded, encoding });
              void take(encoded.file, { ...encoded, encoding });
            }}
          />
        )}
        <DropAnywhere take={take} />
      </form>
      {entries.length > 0 && (
        <section ref={list} class="panel">
          <div class={frameCss.bar}>
            <h2>{words.toSave({ count: names.length })}</h2>
            {entries.some(({ turned }) => turned) && (
              <Button onClick={() => setEntries(turnedRound(entries))}>{words.turn()}</Button>
            )}
            <AskButton
              label={words.clear()}
              heading={words.askClear()}
              hint={words.clearHint()}
              yes={words.clear()}
              run={async () => {
                setEntries([]);
                setNews({});
              }}
            />
          </div>
          <EntryList entries={entries} faults={faults} change={setEntries} />
        </section>
      )}
      <Alert text={form.error} />
      <div class="row">
        <button type="submit" form={formId} class="button primary" aria-busy={form.busy}>
          {saveLabel(names.length)}
        </button>
      </div>
    </>
  );
}
