import type { JSX } from 'preact';
import { useReply } from '../parts/requests/use-reply.ts';
import { NewTree } from './NewTree.tsx';
import { Pending } from './Pending.tsx';
import { listTrees } from './requests.ts';
import * as css from './Trees.module.css';

export function Shelf(): JSX.Element {
  const { reply, error } = useReply(listTrees, []);
  return (
    <>
      <header>
        <a href="/owner">Backstage</a>
        <h1 class="headline">20 Questions trees</h1>
        <p class="hint">A tree is what the computer knows. What one game teaches it, every room knows.</p>
      </header>
      <section class="panel">
        <h2>Your trees</h2>
        {!reply && <Pending error={error} />}
        <ul class={css.links}>
          {reply?.trees.map(({ id, title, frozen }) => (
            <li key={id}>
              <a href={`/trees/${id}`}>
                <b dir="auto">{title}</b>
                <small>{frozen ? 'Frozen' : 'Learning'}</small>
              </a>
            </li>
          ))}
        </ul>
      </section>
      <NewTree />
    </>
  );
}
