import { describe, expect, test } from 'vitest';
import { createKeys, TYPING_PAUSE_MS } from '../../web/room/hands/keys.ts';
import { createTaps, REACTION_MS, TAP_PAUSE_MS } from '../../web/room/hands/taps.ts';
import { fakeTimers } from './fake-timers.ts';

describe('a tap begun for one prompt never lands on the next', () => {
  function screen() {
    const timers = fakeTimers();
    const taps = createTaps(timers, () => {});
    /** Gives whether the tap counts. */
    function tap(x = 0, wide = false, isSame = false) {
      taps.down({ x, y: 0 }, wide, isSame);
      taps.up();
      return !taps.isStray();
    }
    return { ...taps, tap, pass: timers.pass };
  }

  test('steady taps on a button that stays, such as Undo, go on counting', async () => {
    const { tap, changed, pass } = screen();
    const counted = [];
    while (counted.length < 4) {
      counted.push(tap(0, false, true));
      if (counted.at(-1)) changed();
      await pass(380);
    }
    expect(counted).toEqual([true, false, true, false]);
  });

  test('the second half of a double tap is dropped, and a tap elsewhere counts at once', () => {
    const { tap, changed } = screen();
    tap();
    changed();
    expect([tap(10), tap(100)]).toEqual([false, true]);
  });

  test('taps that go on and on are dropped until they pause', async () => {
    const { tap, changed, pass } = screen();
    tap();
    changed();
    for (let count = 0; count < 10; count++) {
      await pass(TAP_PAUSE_MS - 1);
      expect(tap()).toBe(false);
    }
    await pass(TAP_PAUSE_MS);
    expect(tap()).toBe(true);
  });

  test.each([
    [REACTION_MS - 1, false],
    [REACTION_MS, true],
  ])('%i ms after a time-out or a slow reply, a tap anywhere counts: %s', async (ms, counts) => {
    const { tap, changed, pass } = screen();
    tap();
    await pass(2000);
    changed();
    await pass(ms);
    expect(tap(300)).toBe(counts);
  });

  test('a finger that goes down on one prompt and lifts on the next does nothing, however long it is held', async () => {
    const { down, up, changed, isStray, pass } = screen();
    down({ x: 0, y: 0 }, false);
    await pass(1000);
    changed();
    await pass(1000);
    up();
    expect(isStray()).toBe(true);
  });

  test('drumming on a buzzer hits nothing that takes its place', () => {
    const { tap, changed } = screen();
    tap(0, true);
    changed();
    expect(tap(150)).toBe(false);
  });
});

describe('a word begun for one prompt never lands on the next', () => {
  function keyboard() {
    const timers = fakeTimers();
    const keys = createKeys(timers, () => {});
    return { ...keys, pass: timers.pass, press: (key, repeat = false) => !keys.down(key, repeat) };
  }

  test('keys and an input method’s text are ignored, however long they go on, until they pause', async () => {
    const { cutOff, press, typed, pass } = keyboard();
    cutOff();
    for (const letter of 'mitochondria') {
      await pass(TYPING_PAUSE_MS - 1);
      expect(press(letter)).toBe(false);
      await pass(TYPING_PAUSE_MS - 1);
      expect(typed()).toBe(true);
    }
    await pass(TYPING_PAUSE_MS);
    expect([press('x'), typed()]).toEqual([true, false]);
  });

  test('the Enter that ends the word is ignored too, and the next player may begin soon after', async () => {
    const { cutOff, press, pass } = keyboard();
    cutOff();
    expect([press('Enter'), press('Enter')]).toEqual([false, false]);
    await pass(TAP_PAUSE_MS);
    expect(press('x')).toBe(true);
  });

  test('a key that is pressed twice or held is dropped, and another key counts at once', async () => {
    const { press, changed, pass } = keyboard();
    press('Enter');
    changed();
    expect([press('Enter'), press('b')]).toEqual([false, true]);
    changed();
    await pass(5000);
    expect([press('b', true), press('b', true)]).toEqual([false, false]);
  });

  test('quick replies that are all alike are not locked out', async () => {
    const { press, changed, pass } = keyboard();
    const counted = [];
    for (let count = 0; count < 4; count++) {
      counted.push(press('y'));
      changed();
      await pass(REACTION_MS - 100);
    }
    expect(counted).toEqual([true, false, true, false]);
  });
});
