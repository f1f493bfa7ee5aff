import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface FirstFew<Item> {
  shown: Item[];
  /** For the list's element. */
  list: RefObject<HTMLUListElement | null>;
  /** Undefined once nothing is held back. */
  showAll: (() => void) | undefined;
}

/** The start of a long list, until all of it is asked for. */
export function useFirstFew<Item>(items: Item[], few: number): FirstFew<Item> {
  const [isWhole, setWhole] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  // The button that was pressed has gone, so the keyboard carries on from the first new item.
  useLayoutEffect(() => {
    if (isWhole) list.current?.children[few]?.querySelector<HTMLElement>('a, button:enabled')?.focus();
  }, [isWhole]);
  const isCut = !isWhole && items.length > few;
  return { shown: isCut ? items.slice(0, few) : items, list, showAll: isCut ? () => setWhole(true) : undefined };
}
