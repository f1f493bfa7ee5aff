import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { ARRAY_METHODS } from '../../web/old-browsers/built-ins.ts';
import { lowerCss } from '../../web/old-browsers/lower-css.ts';
import { OLDEST } from '../../web/old-browsers/oldest.ts';
import { SAFARI_PROPERTY } from '../../web/old-browsers/tell-too-old.ts';
import { built } from '../support/build.ts';
import { ALLOWED } from './too-new/allowed.ts';
import { data } from './too-new/data.ts';
import { tooNewInScript } from './too-new/script.ts';
import { tooNewInStyle } from './too-new/style.ts';

test('the built site uses nothing that the oldest browsers lack, but for what is allowed by name', async () => {
  const site = await built('site');
  // The folder also keeps the build before this one.
  const { files } = JSON.parse(await readFile(join(site, '..', '.build', 'site.json'), 'utf8'));
  const uses = [];
  for (const file of files.filter((name) => /\.(js|css)$/.test(name))) {
    const find = file.endsWith('.js') ? tooNewInScript : tooNewInStyle;
    uses.push(...find(await readFile(join(site, file), 'utf8')).map((feature) => ({ feature, file })));
  }
  const allowed = Object.values(ALLOWED).flat();
  expect(uses.filter(({ feature }) => !allowed.includes(feature))).toEqual([]);
  expect(allowed.filter((name) => !uses.some(({ feature }) => feature === name))).toEqual([]);
});

test.each([
  ['fetch(a, { signal: AbortSignal.timeout(5) })', 'AbortSignal.timeout'],
  ['a.toSorted()', '.toSorted'],
  ['a?.toReversed()', '.toReversed'],
  ['/(?<!a)b/.test(c)', 'lookbehind_assertion'],
  ['new RegExp([String.raw`(?<=\\d)b`].join())', 'lookbehind_assertion'],
  ['RegExp("a", "v")', 'RegExp.unicodeSets'],
  ['class A { static { b() } }', 'syntax'],
  ['Object.hasOwn(a, b)', 'Object.hasOwn'],
  ['Response.json(a)', 'Response.json'],
  ['structuredClone(a)', 'structuredClone'],
  ['new window.BroadcastChannel(a)', 'BroadcastChannel'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ['navigator.locks.request(a)', 'navigator.locks'],
  ['a.requestSubmit()', '.requestSubmit'],
  ['h("div", { inert: true })', '[inert]'],
  ['h("search", {})', '<search>'],
])('the check finds %s', (code, feature) => {
  expect(tooNewInScript(code)).toContain(feature);
});

test.each([
  ['a { color: color-mix(in srgb, var(--b), red) }', 'color-mix()'],
  ['a { --size: min(5cqw, 1rem) }', 'cqw'],
  ['a { height: 100svh }', 'svh'],
  ['a { color: rgb(from red r g b) }', 'relative colours'],
  ['a { rotate: 5deg }', 'rotate'],
  ['a { overflow: clip }', 'overflow: clip'],
  ['a { mask: url(b) }', 'mask'],
  ['a { content: "b" / "" }', 'content: / alt'],
  ['a:has(b) {}', ':has'],
  ['a { b {} }', 'nesting'],
  ['@layer a {}', '@layer'],
  ['@container (min-width: 1px) {}', '@container'],
  ['@media (width >= 1px) {}', '@media range_syntax'],
  ['@supports (display: grid) { a { height: 1dvh } }', 'dvh'],
])('the check finds %s', (css, feature) => {
  expect(tooNewInStyle(css)).toEqual([feature]);
});

test('the check passes what is old, prefixed, or tested for', () => {
  expect(tooNewInScript('a?.flatMap(b).json() ?? c.replaceAll(/\\p{M}(?<d>e)/gu, "")')).toEqual([]);
  expect(tooNewInStyle('a:is(b) { -webkit-mask: url(c); mask: url(c); inset: 0 }')).toEqual([]);
  expect(tooNewInStyle('@supports (height: 1dvh) { a { height: 1dvh } }')).toEqual([]);
});

test('the property by which Safari is known came with its oldest version, and before the others’', () => {
  const { support } = data.css.properties[SAFARI_PROPERTY].__compat;
  const since = (browser) => Number([support[browser]].flat()[0].version_added);
  expect([since('safari'), since('safari_ios')]).toEqual([OLDEST.safari, OLDEST.ios]);
  for (const browser of ['chrome', 'edge', 'firefox']) expect(since(browser)).toBeLessThanOrEqual(OLDEST[browser]);
});

test.each([
  ['at', [-1, 0, 2, 9, -9]],
  ['findLast', [(n) => n > 2, (_, index) => index === 0, () => false]],
  ['findLastIndex', [(n) => n > 2, (_, index) => index === 0, () => false]],
  ['toSorted', [undefined, (one, other) => other - one]],
])('the stand-in for %s does what the real one does', (name, inputs) => {
  const list = Object.freeze([3, 10, 1]);
  for (const input of inputs) expect(ARRAY_METHODS[name].call(list, input)).toEqual(list[name](input));
});

test.each([
  'a:has(:checked) {}',
  'a:has(+ b) {}',
  'a:has(> b c) {}',
  '@container (min-width: 1rem) {}',
  '@container a (min-width: 1px) {}',
  '@media print { a { container-type: size } }',
])('the build refuses %s, which the page could not follow', (css) => {
  expect(() => postcss([lowerCss]).process(css, { from: undefined }).css).toThrow(/:has\(\)|container/);
});
