import { useLayoutEffect } from 'preact/hooks';
import type { Question } from '../../shared/questions/schema.ts';
import type { Desk } from './desk.ts';
import type { Item } from './items.ts';

export const TEXT_ID = 'question-text';
export const SEARCH_ID = 'question-search';

/** Waits for Preact, which draws in a microtask. A timer would let the next key arrive before the focus had moved. */
export function focusSoon(selector: string): void {
  queueMicrotask(() => document.querySelector<HTMLElement>(selector)?.focus());
}

export function write(): void {
  focusSoon(`#${TEXT_ID}`);
}

/** Adds a question beside another, in its category and round, and puts the cursor in it. */
export function addBeside(desk: Desk, neighbour: Item | undefined, given: Partial<Question> = {}): void {
  desk.add({ category: neighbour?.category, round: neighbour?.round, ...given }, neighbour);
  write();
}

function actionFor(event: KeyboardEvent, desk: Desk): (() => void) | undefined {
  const target = event.target as Element;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'enter') return () => addBeside(desk, desk.current.value);
    // Text in a scratch field, such as the search, is not part of the pack, so it is left to the browser's own undo.
    if (target.matches('[data-scratch]') || event.altKey) return undefined;
    if (key === 'y' || (key === 'z' && event.shiftKey)) return () => desk.redo();
    return key === 'z' ? () => desk.undo() : undefined;
  }
  if (event.altKey && !target.matches('select')) {
    if (key === 'arrowdown' || key === 'arrowup') return () => desk.step(key === 'arrowup' ? -1 : 1);
  }
  if (key === 'escape' && target.closest('[data-part="question-form"]')) {
    return () => focusSoon('[data-part="question-list"], [data-part="editor-board"] [aria-current="true"]');
  }
  if (key === '/' && !target.matches('input, textarea, select')) return () => focusSoon(`#${SEARCH_ID}`);
  return undefined;
}

export function useShortcuts(desk: Desk): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // Shortcuts are off while a dialog or the answer key covers the editor, or they would change the pack unseen.
      if (document.querySelector('dialog[open], [data-part="answer-key"]')) return;
      const action = !event.isComposing && event.key && actionFor(event, desk);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [desk]);
}
