import { transformSync } from 'esbuild';
import { parseSync, Visitor } from 'vite';
import { TARGET } from '../../../web/old-browsers/oldest.ts';
import { data, isOld, partsOf, tooNewNames } from './data.ts';

const { api, html, javascript, mathml } = data;
const owners = [...partsOf(javascript.builtins), ...partsOf(api)];
/** The data marks a Web API's static members, as in `json_static`, and has notes such as `worker_support`. */
const membersOf = (owner) =>
  partsOf(owner)
    .map(([name, member]) => [name.replace(/^(.*)_event$/, 'on$1'), member])
    .filter(([name]) => !name.includes('_'));
const staticsOf = (owner) =>
  partsOf(owner).flatMap(([name, member]) => (name.endsWith('_static') ? [[name.replace('_static', ''), member]] : []));

const GLOBALS = tooNewNames([...owners, ...membersOf(api.Window)]);
/** The members of a new interface are left out, since code has to name something else that is new to get at them. */
const MEMBERS = tooNewNames(
  owners
    .flatMap(([, owner]) => (isOld(owner) ? membersOf(owner) : []))
    .filter(([, member]) => member.__compat?.status?.standard_track),
);
const pathsIn = (name, members) => members.map(([key, member]) => [`${name}.${key}`, member]);
/** `Object.hasOwn`, `AbortSignal.timeout`, and members of an object named after its interface, as `navigator` is. */
const QUALIFIED = tooNewNames([
  ...partsOf(javascript.builtins).flatMap(([name, owner]) => pathsIn(name, membersOf(owner))),
  ...partsOf(api).flatMap(([name, owner]) => pathsIn(name, staticsOf(owner))),
  ...partsOf(api).flatMap(([name, owner]) => pathsIn(name.toLowerCase(), membersOf(owner))),
]);
const ELEMENTS = tooNewNames([...partsOf(html.elements), ['math', mathml.elements.math]]);
const ATTRIBUTES = tooNewNames(partsOf(html.global_attributes));

/** A pattern may be put together from strings, so these are looked for in every string. */
const PATTERNS = { lookbehind_assertion: /\(\?<[=!]/, modifier: /\(\?(?=-?[ims])[ims]*-?[ims]*:/ };
const FLAGS = { d: 'hasIndices', s: 'dotAll', u: 'unicode', v: 'unicodeSets', y: 'sticky' };

/** The paths from `window` of the built-ins and Web APIs that one of the oldest browsers lacks. */
export function missingApis(): string[] {
  const features = owners.flatMap(([name, owner]) => [
    ...pathsIn(name === 'Window' ? 'window' : `${name}.prototype`, membersOf(owner)),
    ...pathsIn(name, name in api ? staticsOf(owner) : membersOf(owner)),
  ]);
  return [...tooNewNames([...features, ...owners])];
}

/** Syntax is too new if compiling it for the oldest browsers changes it, or cannot be done. */
function hasNewSyntax(code: string): boolean {
  // esbuild dates `\p{M}` by the latest Unicode version that a browser knows.
  const escapes = isOld(javascript.regular_expressions.unicode_character_class_escape);
  // It also puts brackets round every `function () {}.bind`, which all of them can parse.
  const supported = { 'regexp-unicode-property-escapes': escapes, 'function-or-class-property-access': true };
  const compiled = (target: string[]) => transformSync(code, { target, supported, logLevel: 'silent' }).code;
  const untouched = compiled(['esnext']);
  try {
    return compiled(TARGET) !== untouched;
  } catch {
    return true;
  }
}

const textOf = (node) => (node?.type === 'TemplateLiteral' ? node.quasis[0].value.cooked : node?.value);

/** What a script uses that one of the oldest browsers lacks. It goes by names, since a bundle has no types. */
export function tooNewInScript(code: string): string[] {
  const found = new Set(hasNewSyntax(code) ? ['syntax'] : []);
  const properties = new Set();
  const readPattern = (text: string) => {
    for (const [name, pattern] of Object.entries(PATTERNS)) {
      if (pattern.test(text) && !isOld(javascript.regular_expressions[name])) found.add(name);
    }
  };
  const readCall = ({ callee, arguments: [first, second] }) => {
    const flags = callee.name === 'RegExp' ? (textOf(second) ?? '') : '';
    for (const flag of flags) if (QUALIFIED.has(`RegExp.${FLAGS[flag]}`)) found.add(`RegExp.${FLAGS[flag]}`);
    if (ELEMENTS.has(textOf(first))) found.add(`<${textOf(first)}>`);
    if (typeof textOf(first) !== 'string' || second?.type !== 'ObjectExpression') return;
    for (const { key } of second.properties) {
      if (ATTRIBUTES.has(key?.name?.toLowerCase())) found.add(`[${key.name}]`);
    }
  };
  new Visitor({
    CallExpression: readCall,
    NewExpression: readCall,
    Literal: (node) => readPattern(node.regex?.pattern ?? String(node.value)),
    TemplateElement: (node) => readPattern(node.value.raw),
    Property: (node) => void (node.shorthand || properties.add(node.key.start)),
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      properties.add(property.start);
      if (QUALIFIED.has(`${object.name}.${property.name}`)) found.add(`${object.name}.${property.name}`);
      else if (MEMBERS.has(property.name)) found.add(`.${property.name}`);
      else if (/^(window|self|globalThis)$/.test(object.name) && GLOBALS.has(property.name)) found.add(property.name);
    },
    Identifier: ({ name, start }) => void (GLOBALS.has(name) && !properties.has(start) && found.add(name)),
  }).visit(parseSync('chunk.js', code).program);
  return [...found];
}
