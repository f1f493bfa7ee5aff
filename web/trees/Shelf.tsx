import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/trees.ts';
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
        <a href="/owner">{words.backstage()}</a>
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
