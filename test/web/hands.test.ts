import { describe, expect, test } from 'vitest';
import { createKeys } from '../../web/room/hands/keys.ts';
import { GENEROUS_PAUSE_MS, SHORTEST_PAUSE_MS } from '../../web/room/hands/pace.ts';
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

  test.each([
    ['is made for them, such as Undo, all count', true, [true, true, true, true]],
    ['is not, such as Skip, are never locked out', false, [true, false, true, false]],
  ])('steady taps on a button that stays and %s', async (_, isSteady, expected) => {
    const { tap, changed, pass } = screen();
    const counted = [];
    while (counted.length < 4) {
      counted.push(tap(0, false, true));
      await pass(150);
      if (counted.at(-1)) changed(isSteady);
      await pass(250);
    }
    expect(counted).toEqual(expected);
  });

  test.each([
    [550, 'another control', false],
    [200, 'a button for steady taps', true],
  ])('a double tap of %i ms does not land on %s', async (gap, _, isSteady) => {
    const { tap, changed, pass } = screen();
    tap();
    changed(isSteady);
    await pass(gap);
    expect(tap(0, false, isSteady)).toBe(false);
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

  /** Ada has typed this many letters, `gap` ms apart, and rested, when her box goes. */
  async function cutOffAfter(letters, gap, rest = 0) {
    const keys = keyboard();
    for (let count = 0; count < letters; count++) {
      await keys.pass(gap);
      keys.typed(count === 0);
    }
    await keys.pass(rest);
    keys.cutOff();
    return keys;
  }

  test.each([
    [4, 120],
    [3, 1600],
    [1, 2200],
    [1, 4500],
    [2, 8000],
  ])('after %i letters %i ms apart, keys and an input method’s text at that pace are ignored', async (letters, gap) => {
    const { press, typed, pass } = await cutOffAfter(letters, gap);
    for (const letter of 'chondria') {
      await pass(gap);
      expect(press(letter)).toBe(false);
      await pass(gap);
      expect(typed()).toBe(true);
    }
  });

  test.each([
    ['a quick typist stops', 4, 0, SHORTEST_PAUSE_MS],
    ['one who had given up', 4, 20_000, SHORTEST_PAUSE_MS],
    ['one who was hunting for a letter', 4, 1000, 2500],
    ['one whose pace is unknown', 1, 0, GENEROUS_PAUSE_MS],
  ])('the pause that ends a word follows its typist: %s', async (_, letters, rest, pauseMs) => {
    async function countsAfter(ms) {
      const { press, pass } = await cutOffAfter(letters, 100, rest);
      await pass(ms);
      return press('x');
    }
    expect([await countsAfter(pauseMs - 1), await countsAfter(pauseMs)]).toEqual([false, true]);
  });

  test('the Enter that ends the word is ignored too, and the next player may begin at once', async () => {
    const { press } = await cutOffAfter(3, 2200);
    expect([press('Enter'), press('Enter'), press('x')]).toEqual([false, false, true]);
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
