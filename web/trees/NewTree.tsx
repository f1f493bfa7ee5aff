import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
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
      <h2>New tree</h2>
      <label>
        Title
        <input ref={title} dir="auto" maxLength={LIMITS.treeTextLength} />
      </label>
      <label>
        Tree file (optional)
        <input ref={picker} type="file" />
      </label>
      <p class="hint">
        With no file, the tree knows only “computer”. In a file, Q: starts a question and A: a thing, and the yes-branch
        comes first:
      </p>
      <pre>{'Q: Is it alive?\nA: cat\nA: spoon'}</pre>
      <p class="error" role="alert">
        {form.error}
      </p>
      <button type="submit" class="button primary" aria-busy={form.busy}>
        {form.busy ? 'Creating…' : 'Create tree'}
      </button>
    </form>
  );
}

/** A browser will not read a file that was edited after it was chosen, which would look like a network fault. */
async function bytesOf(file: File): Promise<Blob> {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw pageRefusal('That file has changed or moved. Choose it again.');
  }
}
