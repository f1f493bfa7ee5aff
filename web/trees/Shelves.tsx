import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { TreeList } from '../../shared/api/schemas/trees.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { pageRefusal } from '../api.ts';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert, Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import type { Shelf } from './requests.ts';
import * as css from './Trees.module.css';

// The list of trees, or of matrices, and the form that adds one.

export function Listing({ shelf, list }: { shelf: Shelf; list(): Promise<TreeList['trees']> }): JSX.Element {
  const { reply, error } = useReply(list, []);
  return (
    <section class="panel">
      <h2>{words.yours({ shelf })}</h2>
      <p class="hint">{words.about({ shelf })}</p>
      {!reply && <Pending error={error} />}
      <ul class={css.links}>
        {reply?.map(({ id, title, frozen }) => (
          <li key={id}>
            <a href={`/${shelf}/${id}`}>
              <b dir="auto">{title}</b>
              <small>{frozen ? words.frozen() : words.learning()}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Reads the file first, because sending one that was edited after it was chosen fails as if the network were down. */
async function bytesOf(file: File): Promise<Blob> {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw pageRefusal(words.fileChanged());
  }
}

interface NewProps {
  shelf: Shelf;
  create(title: string, file: Blob | string): Promise<unknown>;
  /** What its file looks like. */
  children: ComponentChildren;
}

export function NewOne({ shelf, create, children }: NewProps): JSX.Element {
  const title = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const form = useForm(async () => {
    const file = picker.current?.files?.[0];
    const named = title.current?.value.trim() || file?.name.replace(/\.\w+$/, '').slice(0, LIMITS.treeTextLength);
    await create(named ?? '', file ? await bytesOf(file) : '');
  });
  return (
    <form class="panel" aria-label={words.newOne({ shelf })} onSubmit={form.submit}>
      <h2>{words.newOne({ shelf })}</h2>
      <label>
        {words.title()}
        <input ref={title} dir="auto" maxLength={LIMITS.treeTextLength} />
      </label>
      <label>
        {words.file({ shelf })}
        <input ref={picker} type="file" required={shelf === 'matrices'} />
      </label>
      {children}
      <Alert text={form.error} />
      <button type="submit" class="button primary" aria-busy={form.busy}>
        {form.busy ? words.creating() : words.create({ shelf })}
      </button>
    </form>
  );
}

export function ShelvesPage({ heading, children }: { heading: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <header>
        <a href="/teacher">{words.home()}</a>
        <h1 class="headline">{heading}</h1>
      </header>
      {children}
    </>
  );
}
