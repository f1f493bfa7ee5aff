import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/editor.ts';
import type { Desk } from './desk.ts';
import { type Item, questionOf } from './items.ts';
import { TEXT_ID, write } from './keys.ts';
import { traitsOf } from './kinds.ts';
import { needOf } from './unfinished.ts';
import * as css from './Workspace.module.css';

const ROW_PX = 56;
const SPARE_ROWS = 8;
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

export function Summary({ item }: { item: Item }): JSX.Element {
  const question = questionOf(item);
  const need = needOf(question);
  const traits = traitsOf(question).join(' ');
  return (
    <>
      <bdi class={css.asked}>{item.text || '…'}</bdi>
      {need ? (
        <span class={css.need}>⚠ {words[need]()}</span>
      ) : (
        <span class={css.answered}>
          {traits && <span class={css.traits}>{traits}</span>} <bdi>{question.answer}</bdi>
        </span>
      )}
    </>
  );
}

/** Only the rows in sight are drawn, so a long pack is as quick to show as a short one. */
export function List({ desk }: { desk: Desk }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const shown = desk.shown.value;
  const chosen = shown.findIndex(({ key }) => key === desk.selected.value);
  const first = Math.max(0, Math.floor(scrolled / ROW_PX) - SPARE_ROWS);
  const rows = shown.slice(first, first + Math.ceil(innerHeight / ROW_PX) + 2 * SPARE_ROWS);

  useLayoutEffect(() => {
    const list = box.current as HTMLDivElement;
    const top = Math.max(0, chosen) * ROW_PX;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
    setScrolled(list.scrollTop);
  }, [chosen, desk.search.value]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) desk.step(step);
    else if (event.key === 'Enter') write();
    else if (event.key === 'Delete' && chosen >= 0) desk.remove();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={box}
      class={css.list}
      data-part="question-list"
      role="listbox"
      aria-label={words.questions()}
      aria-activedescendant={rows[chosen - first] && `item-${desk.selected.value}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
    >
      <div style={{ height: `${shown.length * ROW_PX}px`, paddingTop: `${first * ROW_PX}px` }}>
        {rows.map((item, row) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus
          <div
            key={item.key}
            id={`item-${item.key}`}
            role="option"
            aria-selected={first + row === chosen}
            aria-posinset={first + row + 1}
            aria-setsize={shown.length}
            style={{ height: `${ROW_PX}px` }}
            onClick={() => {
              desk.select(item);
              // On a phone the form is under the list, and mostly out of sight.
              document.getElementById(TEXT_ID)?.scrollIntoView({ block: 'nearest' });
            }}
            onDblClick={write}
          >
            <span class={css.place}>{first + row + 1}</span>
            <Summary item={item} />
            <bdi class={css.filed}>{item.category}</bdi>
          </div>
        ))}
      </div>
    </div>
  );
}
