// A tap or a word that was begun for one prompt must not land on the next. This listens ahead of every control in a
// room, and stops those events. A control with `data-instant`, such as a buzzer, is never kept waiting, and
// one with `data-steady`, such as Undo, takes one tap after another.

import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import words from '../../../shared/messages/en/site/in-play.ts';
import { showNotice } from '../../api.ts';
import { realTimers } from '../connection/timers.ts';
import * as css from './Cover.module.css';
import { createKeys } from './keys.ts';
import { type Cover, createTaps, SAME_SPOT_PX } from './taps.ts';

const BOX = 'main input:not([type="radio"]):not([type="checkbox"])';
const BUZZER = '[data-instant="buzzer"]';
/** A dialog stays as it is when the prompt behind it changes. */
const UNGUARDED = '[data-instant], dialog';

/** Whether the rest of a word is being ignored, so that a box can say how to start a new one. */
export const isWordCutOff: Signal<boolean> = signal(false);

const taps = createTaps(realTimers, showCover);
const keys = createKeys(realTimers, dimBoxes);
/** The control that was pressed last. If it goes, something else is under the finger, though the prompt is the same. */
let pressed: Element | null = null;
/** The box that has the focus, until what is in it has been sent or given up. */
let box: HTMLInputElement | null = null;
let isInWord = false;

/** The cover is really there, so that nothing under it lights up, and a tool that drives the page waits for it to go. */
function showCover(cover: Cover): void {
  const { classList, style } = document.body;
  classList.toggle(css.whole, cover === 'whole');
  classList.remove(css.spot);
  if (!cover || cover === 'whole') return;
  const { x, y } = cover;
  style.setProperty('--spot', `circle(${SAME_SPOT_PX}px at ${x}px ${y}px)`);
  if (!document.elementFromPoint(x, y)?.closest(BUZZER)) classList.add(css.spot);
}

/** A box that was really disabled would hear nothing from a phone's keyboard, and could not tell when it pauses. */
function dimBoxes(isDeaf: boolean, isCutOff: boolean): void {
  isWordCutOff.value = isCutOff;
  for (const one of document.querySelectorAll(BOX)) one.setAttribute('aria-disabled', String(isDeaf));
}

function changed(): void {
  if (!pressed?.isConnected) pressed = null;
  taps.changed(pressed?.hasAttribute('data-steady'));
  keys.changed();
  if (box && (!box.isConnected || box.disabled)) loseBox();
  // A page that opens on a question gives its box the focus before this is listening.
  box ??= document.querySelector(`${BOX}:focus`);
}

function loseBox(): void {
  if (isInWord) {
    keys.cutOff();
    showNotice(words.cutOff());
  } else if (!document.querySelector(BUZZER)) keys.surprised();
  forgetBox();
}

function forgetBox(): void {
  box = null;
  isInWord = false;
}

/** Says that the screen asks something new whenever `prompt` changes. */
export function usePrompt(prompt: string | undefined): void {
  useLayoutEffect(changed, [prompt]);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function within({ target }: Event, selector: string): Element | null {
  return (target as Element).closest(selector);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat } = event;
  if (event.ctrlKey || event.metaKey || key === 'Tab' || key === 'Escape' || within(event, 'dialog')) return;
  // Holding Enter or Space must not press a button over and over.
  const isHeld = repeat && (key === 'Enter' || (key === ' ' && within(event, 'button')));
  const isStray = isInstant(event) && !repeat ? keys.instantDown(key) : keys.down(key, repeat);
  // A key counts at once in a word that is under way on this screen.
  if (isHeld || (isStray && !(isInWord && event.target === box))) stop(event);
}

function isInstant(event: KeyboardEvent): boolean {
  const key = event.key === ' ' ? 'space' : event.key.toLowerCase();
  const keysOf = (buzzer: Element): string[] =>
    buzzer.getAttribute('aria-keyshortcuts')?.toLowerCase().split(' ') ?? [];
  return (
    Boolean(within(event, '[data-instant]')) || [...document.querySelectorAll(BUZZER)].flatMap(keysOf).includes(key)
  );
}

function onInput(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (within(event, 'dialog') || !within(event, BOX)) return;
  if (!keys.typed(!isInWord)) {
    box = field;
    isInWord = field.value !== '';
  } else {
    // An input method's text cannot be refused, only taken out again.
    field.value = '';
    stop(event);
  }
}

/** Gives a function that stops the guard. */
function guard(): () => void {
  const stopped = new AbortController();
  const on = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, hear, { signal: stopped.signal, capture: true });
  on('pointerdown', (event) => {
    const { clientX: x, clientY: y } = event;
    const under = document.elementsFromPoint(x, y).find((one) => one !== document.body);
    taps.down({ x, y }, Boolean(within(event, BUZZER)), pressed !== null && under?.closest('button') === pressed);
  });
  on('pointerup', taps.up);
  // A tap that is ignored must leave the focus where it is.
  on('mousedown', (event) => taps.isStray() && !within(event, 'dialog') && event.preventDefault());
  on('click', (event) => {
    // A click from a keyboard or a screen reader has a `detail` of 0.
    if (event.detail > 0 && taps.isStray() && !within(event, UNGUARDED)) return stop(event);
    pressed = within(event, 'button');
    // A button sends the word or gives it up.
    if (pressed) forgetBox();
    keys.reset();
  });
  on('keydown', onKeyDown);
  // A button is pressed when Space comes up, not when it goes down.
  on('keyup', (event) => event.key === ' ' && keys.isStray() && !within(event, UNGUARDED) && event.preventDefault());
  on('input', onInput);
  on('submit', forgetBox);
  on('focusin', (event) => {
    // The next player's box takes the focus before the change is heard of, and must not hide the box that has gone.
    box ??= within(event, BOX) as HTMLInputElement | null;
  });
  const watcher = new MutationObserver(() => pressed?.isConnected === false && changed());
  watcher.observe(document.body, { childList: true, subtree: true });
  return () => {
    stopped.abort();
    watcher.disconnect();
    forgetBox();
  };
}

/** Guards the whole page for as long as the component is on it. */
export function useHandsGuard(prompt: string | undefined): void {
  useLayoutEffect(guard, []);
  usePrompt(prompt);
}
