import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { useForm } from '../parts/controls/use-form.ts';
import { pageRefusal } from '../parts/requests/page-refusal.ts';
import { navigate } from '../router.ts';
import { createTree } from './requests.ts';

export function NewTree(): JSX.Element {
  const title = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const form = useForm(async () => {
    const file = picker.current?.files?.[0];
    const named = title.current?.value.trim() || file?.name.replace(/\.\w+$/, '').slice(0, LIMITS.treeTextLength);
    const { id } = await createTree(named ?? '', file ? await bytesOf(file) : '');
    navigate(`/trees/${id}`);
  });
  return (
    <form class="panel" onSubmit={form.submit}>
      <h2>{words.newTree()}</h2>
      <label>
        {words.title()}
        <input ref={title} dir="auto" maxLength={LIMITS.treeTextLength} />
      </label>
      <label>
        {words.file()}
        <input ref={picker} type="file" />
      </label>
      <p class="hint">{words.fileHint()}</p>
      <pre>{words.fileExample()}</pre>
      <p class="error" role="alert">
        {form.error}
      </p>
      <button type="submit" class="button primary" aria-busy={form.busy}>
        {form.busy ? words.creating() : words.create()}
      </button>
    </form>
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
