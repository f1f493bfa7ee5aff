import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface FirstFew<Item, List = HTMLUListElement> {
  shown: Item[];
  /** For the element whose last children are the items. */
  list: RefObject<List | null>;
  /** Undefined once nothing is held back. */
  showAll: (() => void) | undefined;
}

function focusWithin(item: HTMLElement): void {
  const control = item.querySelector<HTMLElement>('a, button:enabled, summary');
  if (!control) item.tabIndex = -1;
  (control ?? item).focus();
}

/** The start of a long list, until all of it is asked for. */
export function useFirstFew<Item, List extends HTMLElement = HTMLUListElement>(
  items: Item[],
  few: number,
): FirstFew<Item, List> {
  const [isWhole, setWhole] = useState(false);
  const list = useRef<List>(null);
  // The button that was pressed has gone, so the keyboard carries on from the first new item.
  useLayoutEffect(() => {
    const firstNew = isWhole && [...(list.current?.children ?? [])].at(few - items.length);
    if (firstNew instanceof HTMLElement) focusWithin(firstNew);
  }, [isWhole]);
  const isCut = !isWhole && items.length > few;
  return { shown: isCut ? items.slice(0, few) : items, list, showAll: isCut ? () => setWhole(true) : undefined };
}
