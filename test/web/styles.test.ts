import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const read = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(css|tsx?)$/.test(name))
    .map((name) => `${folder}/${name}`.replaceAll('\\', '/'))
    .map((path) => ({ path, text: readFileSync(path, 'utf8').replace(/\/\*\s.*?\*\//gs, '') }));
const files = read('web');
const named = (pattern) => files.filter(({ path }) => pattern.test(path));
const modules = named(/\.module\.css$/);
const palettes = named(/\/tokens\.css$/);
const scripts = named(/\.tsx?$/);

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);
const foundIn = (some, pattern) => some.flatMap(({ text }) => found(text, pattern));
const distinct = (list) => [...new Set(list)].sort();
const beside = (file, relative) => posix.join(posix.dirname(file.path), relative);
const imports = (file, { path }) => found(file.text, /'(\.\S+\.css)'/g).some((one) => beside(file, one) === path);
const CLASS = /\.([a-z][\w-]*)(?=[^;{}]*\{)/g;

test('a sheet is a module with a PascalCase name, a palette, or one of the few global ones', () => {
  const allowed = /\/[A-Z][A-Za-z]+\.module\.css$|\/tokens\.css$|^web\/(styles|old-browsers)\//;
  expect(named(/\.css$/).filter(({ path }) => !allowed.test(path))).toEqual([]);
});

test.each(modules)('$path defines exactly the classes and keyframes that are used', (sheet) => {
  const used = scripts.flatMap((script) =>
    [...script.text.matchAll(/import \* as (\w+) from '(.+\.css)'/g)]
      .filter(([, , from]) => beside(script, from) === sheet.path)
      .flatMap(([, name]) => found(script.text, new RegExp(`\\b${name}\\.(\\w+)`, 'g'))),
  );
  expect(distinct(used)).toEqual(distinct(found(sheet.text.replace(/:global\(.*?\)/g, ''), CLASS)));
  const played = found(sheet.text, /animation: (?!none|var)([\w-]+)/g);
  expect(distinct(played)).toEqual(distinct(found(sheet.text, /@keyframes (\S+)/g)));
});

test('a class that is written as text is a site-wide one', () => {
  // The dialog polyfill names its own backdrop.
  const siteWide = [...foundIn(named(/^web\/styles\//), CLASS), 'backdrop'];
  const written = [
    ...foundIn(modules, /:global\((.*?)\)/g),
    ...foundIn(scripts, /(?:focusSoon|querySelector|closest|matches)\S*?\(['`](.*?)['`]/g).flatMap((selector) =>
      found(selector.replace(/\$\{.*?\}/g, ''), /\.([\w-]+)/g),
    ),
    ...foundIn(scripts, /\bclass=(?:"|\{`)(.*?)["`]/g).map((classes) => classes.replace(/\$\{.*?\}/g, '')),
  ].flatMap((classes) => found(classes, /([\w-]+)/g));
  expect(written.filter((name) => !siteWide.includes(name))).toEqual([]);
});

test('the parts that are exposed are the ones that are asked for', () => {
  const exposed = foundIn(scripts, /(?<!\[)data-part(?:=|': )["']([\w-]+)/g);
  expect(distinct(exposed)).toEqual(distinct(foundIn([...files, ...read('test/browser')], /\[data-part="([\w-]+)/g)));
});

test('only a palette has a colour literal', () => {
  // The QR code must scan wherever it is pasted, with no style sheet.
  const painted = named(/(?<!tokens)\.css$|(?<!QrCode)\.tsx$/);
  const literal = /(#[\da-f]{3,8}\b|\b(?:rgb|hsl)a?\(\s*\d|(?<=: |=")(?:white|black|red|green|blue|gr[ae]y)\b)/gi;
  expect(painted.filter(({ text }) => found(text, literal).length > 0).map(({ path }) => path)).toEqual([]);
});

test('every variable is set somewhere, and every token is set once and used', () => {
  const set = foundIn(files, /(?<!var\()(--[a-z][\w-]*)[:']/g);
  const used = foundIn(named(/\.(css|tsx)$/), /var\((--[\w-]+)/g);
  expect(used.filter((name) => !set.includes(name))).toEqual([]);
  const colours = foundIn(palettes, /(--[\w-]+): (?:#|rgb|\d+ \d+ \d+;)/g);
  expect(colours.filter((name) => set.indexOf(name) !== set.lastIndexOf(name) || !used.includes(name))).toEqual([]);
});

// A build folds the colours in, so only the development server would show a palette missing.
test.each(palettes.filter(({ path }) => !path.startsWith('web/styles/')))('$path comes with its users', (palette) => {
  const tokens = found(palette.text, /(--[\w-]+): (?!var)/g);
  const users = files.filter((file) => file !== palette && tokens.some((name) => file.text.includes(`var(${name})`)));
  const loads = (user) => scripts.some((one) => (one === user || imports(one, user)) && imports(one, palette));
  expect(users.filter((user) => !loads(user)).map(({ path }) => path)).toEqual([]);
});
