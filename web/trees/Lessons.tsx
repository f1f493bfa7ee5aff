import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { NodeList, NodeView } from '../../shared/api/schemas/trees.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { moment } from '../parts/text/moment.ts';
import { bdi } from '../parts/text/tags.tsx';
import { listNodes } from './requests.ts';
import * as css from './Trees.module.css';

function Entry({ node: { id, kind, text, things, lesson } }: { node: NodeView }): JSX.Element {
  return (
    <li>
      <a href={`#${id}`}>
        <b dir="auto">{text}</b>
        {lesson ? (
          <small>
            {words.lesson({ side: lesson.reply, thing: lesson.thing, bdi })} · {moment(lesson.at)}
          </small>
        ) : (
          <small>{kind === 'thing' ? words.aThing() : words.aQuestion({ count: things })}</small>
        )}
      </a>
    </li>
  );
}

function tally({ nodes, total: count, search, skip }: NodeList & { search: string; skip: number }): string {
  if (nodes.length === 0 || nodes.length >= count) return words[search ? 'matches' : 'lessons']({ count });
  return words[search ? 'someMatches' : 'someLessons']({ count, first: skip + 1, last: skip + nodes.length });
}

/** What players have taught, newest first, or what a search finds. */
export function Lessons({ tree, edits }: { tree: string; edits: number }): JSX.Element {
  // Every request reads the whole tree, so a search waits for Enter.
  const [{ search, skips }, setQuery] = useState({ search: '', skips: [0] });
  const skip = skips.at(-1) ?? 0;
  const { reply, error } = useReply(
    async () => ({ ...(await listNodes(tree, search, skip)), search, skip }),
    [search, skips, edits],
  );
  const field = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const end = reply ? reply.skip + reply.nodes.length : 0;

  function find(event: Event): void {
    event.preventDefault();
    setQuery({ search: field.current?.value.trim() ?? '', skips: [0] });
  }

  function turnTo(pages: number[]): void {
    setQuery({ search, skips: pages });
    heading.current?.focus();
  }

  return (
    <section class="panel" aria-label={words.lessonsAndSearch()}>
      {/* biome-ignore lint/a11y/useSemanticElements: the oldest browsers have no <search> */}
      <form role="search" class={css.search} onSubmit={find}>
        <input
          ref={field}
          type="search"
          dir="auto"
          aria-label={words.searchLabel()}
          placeholder={words.searchHint()}
          onInput={(event) => event.currentTarget.value === '' && find(event)}
        />
        <button type="submit" class="button">
          {words.search()}
        </button>
      </form>
      <h2 ref={heading} tabIndex={-1}>
        {reply?.search ? words.results() : words.newest()}
      </h2>
      {!reply && <Pending error={error} />}
      <p class="hint" role="status">
        {reply && tally(reply)}
      </p>
      <ul class={css.links}>
        {reply?.nodes.map((node) => (
          <Entry key={node.id} node={node} />
        ))}
      </ul>
      <div class="row">
        {skip > 0 && <Button onClick={() => turnTo(skips.slice(0, -1))}>{words.previous()}</Button>}
        {reply && end < reply.total && (
          <Button onClick={() => end > skip && turnTo([...skips, end])}>{words.next()}</Button>
        )}
      </div>
    </section>
  );
}
