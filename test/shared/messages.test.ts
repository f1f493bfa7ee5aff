import compile from 'icu-minify/compile';
import { parseSync } from 'vite';
import { expect, it } from 'vitest';
import { messages, phrases, say } from '../../shared/messages/message.ts';

const sources = import.meta.glob('../../shared/messages/en/**/*.ts', { query: '?raw', import: 'default', eager: true });

const textOf = ({ value }) => value.value ?? value.quasis[0].value.cooked;

const sections = Object.entries(sources).map(([path, source]) => {
  const { declaration } = parseSync(path, source).program.body.find(({ type }) => type === 'ExportDefaultDeclaration');
  const [texts, name] = declaration.arguments.toReversed();
  return { path: path.split('/en/')[1], name: name?.value, texts: texts.properties.map(textOf) };
});

// Text is compiled when it is first said, so a mistake in a rare refusal would otherwise wait for a user to find it.
it.each(sections)('every text of $path is one well-formed ICU message', ({ texts }) => {
  for (const text of texts) expect(compile(text), text).not.toHaveLength(0);
});

it('no two sections of messages have the same name, which would mix their ids', () => {
  const names = sections.flatMap(({ name }) => name ?? []);
  expect(names).toContain('judge');
  expect(names).toEqual([...new Set(names)]);
});

it('a message is plain data, which can be stored and said later', () => {
  const words = messages('example', { left: '{count, plural, one {# card is} other {# cards are}} left for {name}.' });
  const stored = [1, 1200].map((count) => JSON.parse(JSON.stringify(words.left({ count, name: 'Asha' }))));
  expect(stored[0]).toEqual({ id: 'example.left', values: { count: 1, name: 'Asha' } });
  expect(stored.map(say)).toEqual(['1 card is left for Asha.', '1,200 cards are left for Asha.']);
});

it('a user’s text stays text, even if it looks like a message', () => {
  const words = phrases({ speaks: '<b>{name}</b> speaks' });
  const name = "<b>{count}</b> '# $&";
  expect(words.speaks({ name, b: (inside) => ({ inside }) })).toEqual([{ inside: [name] }, ' speaks']);
});
