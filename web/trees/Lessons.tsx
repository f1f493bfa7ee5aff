import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/trees.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import type { Shelf } from './requests.ts';
import * as css from './Trees.module.css';

export interface Entry {
  /** The fragment that shows it. */
  id: string;
  text: string;
  about: ComponentChildren;
}

export interface Found {
  entries: Entry[];
  total: number;
}

/** With no search, a tree lists its lessons and a matrix all its things. */
const UNSEARCHED = { trees: ['lessons', 'someLessons'], matrices: ['things', 'someThings'] } as const;

function tally(
  shelf: Shelf,
  { entries, total: count, search, skip }: Found & { search: string; skip: number },
): string {
  const [all, some] = search ? (['matches', 'someMatches'] as const) : UNSEARCHED[shelf];
  if (entries.length === 0 || entries.length >= count) return words[all]({ count });
  return words[some]({ count, first: skip + 1, last: skip + entries.length });
}

interface Props {
  shelf: Shelf;
  find(search: string, skip: number): Promise<Found>;
  edits: number;
}

/** What players have taught, newest first, or what a search finds. */
export function Lessons({ shelf, find, edits }: Props): JSX.Element {
  // Every request reads the whole tree, so a search waits for Enter.
  const [{ search, skips }, setQuery] = useState({ search: '', skips: [0] });
  const skip = skips.at(-1) ?? 0;
  const { reply, error } = useReply(
    async () => ({ ...(await find(search, skip)), search, skip }),
    [search, skips, edits],
  );
  const field = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const end = reply ? reply.skip + reply.entries.length : 0;

  function startSearch(event: Event): void {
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
      <form role="search" class={css.search} onSubmit={startSearch}>
        <input
          ref={field}
          type="search"
          dir="auto"
          aria-label={words.searchLabel({ shelf })}
          placeholder={words.searchHint({ shelf })}
          onInput={(event) => event.currentTarget.value === '' && startSearch(event)}
        />
        <button type="submit" class="button">
          {words.search()}
        </button>
      </form>
      <h2 ref={heading} tabIndex={-1}>
        {reply?.search ? words.results() : words.newest({ shelf })}
      </h2>
      {!reply && <Pending error={error} />}
      <p class="hint" role="status">
        {reply && tally(shelf, reply)}
      </p>
      <ul class={css.links}>
        {reply?.entries.map(({ id, text, about }) => (
          <li key={id}>
            <a href={`#${id}`}>
              <b dir="auto">{text}</b>
              <small>{about}</small>
            </a>
          </li>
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
