import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { pageRefusal } from '../api.ts';
import { OwnerOnly } from '../owner/OwnerOnly.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert, Pending } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { navigate } from '../router.ts';
import { createTree, listTrees } from '../trees/requests.ts';
import { Tree } from '../trees/Tree.tsx';
import * as css from '../trees/Trees.module.css';

function NewTree(): JSX.Element {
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
      <Alert text={form.error} />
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

function Shelf(): JSX.Element {
  const { reply, error } = useReply(listTrees, []);
  return (
    <>
      <header>
        <a href="/teacher">{words.home()}</a>
        <h1 class="headline">{words.trees()}</h1>
        <p class="hint">{words.about()}</p>
      </header>
      <section class="panel">
        <h2>{words.yourTrees()}</h2>
        {!reply && <Pending error={error} />}
        <ul class={css.links}>
          {reply?.trees.map(({ id, title, frozen }) => (
            <li key={id}>
              <a href={`/trees/${id}`}>
                <b dir="auto">{title}</b>
                <small>{frozen ? words.frozen() : words.learning()}</small>
              </a>
            </li>
          ))}
        </ul>
      </section>
      <NewTree />
    </>
  );
}

export default function Trees({ id, node }: { id: string | undefined; node: string }): JSX.Element {
  return (
    <OwnerOnly why={words.ownerOnly()}>
      {() => (
        <Page key={id} title={words.trees()} layout="phone">
          <div class={css.trees} data-part="long-page">
            {id ? <Tree id={id} node={node} /> : <Shelf />}
          </div>
        </Page>
      )}
    </OwnerOnly>
  );
}
