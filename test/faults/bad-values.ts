import { range } from '../../shared/core/lists.ts';
import { below, pick } from '../../shared/core/random.ts';

export const INHERITED = ['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty', 'valueOf', 'length'];

const TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    '\n',
    '\ud800',
    'a\udfffb',
    '\u202e',
    '\u200b',
    '\uffff',
    'İß',
    '😀'.repeat(20),
    'e\u0301'.repeat(99),
  ],
  ...[
    '#',
    'a#b',
    '~',
    '%',
    '$&',
    '(',
    '\\',
    '"',
    '=1+1',
    '<b>',
    '$\\frac{',
    'null',
    'NaN',
    '-1',
    '0',
    '1.5',
    '1e999',
    '1/0',
  ],
  ...['9'.repeat(400), 'x'.repeat(41), 'x'.repeat(1100), '語'.repeat(700), 'x'.repeat(2100)],
];
const NUMBERS = [0, -1, 0.5, 1e-320, 255, 2 ** 31, 2 ** 53 - 1, -(2 ** 53 - 1), 2 ** 53, 8.64e15, 1e308, -1e308];
const ESCAPES = ['%', '%zz', '%E0%A4%A', '%ED%A0%80', '%C0%80', '%00', '%FF', '%2F', '%25', 'a%0Ab', '+'];
const FILES = [
  'question,answer,category\nWho?,@,@\n@,Paris,@\n',
  '@\t@\n@\t@\n',
  'Q: @\nA: @\nA: Owl\n',
  'Q: Can it fly?\nA: @\nQ: @\nA: Moth\nA: Spoon\n',
  '::@::Who? {=@ ~@ ~Ben}\n',
  '@\nA. @\nB. Rome\nANSWER: A\n',
  '<quiz><question type="@"><questiontext><text>@</text></questiontext><answer fraction="@"><text>@</text></answer></question></quiz>',
  '[{"question":"@","answer":"@","@":"@"}]',
  '{"@":[{"question":"Who?","options":{"@":"a","b":"@"},"correct":"@"}]}',
  '#separator:@\n#columns:@\n@;@\n',
  'PK\x03\x04@',
];

/** Stands for JSON that `JSON.stringify` cannot write. */
const RAW = { '<infinite>': '1e999', '<minus zero>': '-0', '<deep>': `${'['.repeat(3000)}${']'.repeat(3000)}` };

/** Values that nearly fit. `known` gives the live values of a field, such as the ids of a room's players. */
export function badValues(random, known) {
  const chance = (odds) => random() < odds;
  const text = () => pick(random, chance(0.4) ? INHERITED : TEXTS);
  const junk = () =>
    pick(random, [
      text(),
      pick(random, NUMBERS),
      pick(random, Object.keys(RAW)),
      null,
      true,
      [],
      [text()],
      { [text()]: 1 },
    ]);

  function number({ minimum = 0, maximum = 9 }) {
    if (chance(0.3)) return pick(random, [minimum, maximum]);
    return chance(0.15) ? pick(random, NUMBERS) : Math.min(maximum, Math.max(0, minimum) + below(random, 5));
  }

  function object({ properties = {}, required = [], propertyNames, additionalProperties }, slip) {
    const entries = Object.entries(properties)
      .filter(([name]) => (required.includes(name) ? !chance(slip) : chance(name === 'step' ? 0.1 : 0.4)))
      .map(([name, schema]) => [name, near(schema, slip, name)]);
    if (propertyNames) entries.push([near(propertyNames, slip), near(additionalProperties, slip)]);
    if (chance(slip)) entries.push([text(), junk()]);
    // Unlike an assignment, this makes `__proto__` an ordinary key.
    return Object.fromEntries(entries);
  }

  /** A value for a JSON Schema. `slip` is the chance that each part of it is of the wrong kind. */
  function near(schema, slip, field = '') {
    if (chance(slip)) return junk();
    const live = known(field);
    if (live?.length && chance(0.6)) return pick(random, live);
    const branches = schema.anyOf ?? schema.oneOf;
    if (branches) return near(pick(random, branches), slip, field);
    if ('const' in schema) return schema.const;
    if (schema.enum) return pick(random, schema.enum);
    if (schema.type === 'object') return object(schema, slip);
    if (schema.prefixItems) return schema.prefixItems.map((item) => near(item, slip));
    if (schema.type === 'array') return range(below(random, 4)).map(() => near(schema.items, slip));
    if (schema.type === 'string') return chance(0.6) ? text() : `Word${below(random, 1e6)}`;
    if (schema.type === 'boolean') return chance(0.5);
    return schema.type ? number(schema) : junk();
  }

  /** A copy of a good value in which one part, at any depth, is another of its type, or junk. */
  function bend(value) {
    const entries = value && typeof value === 'object' ? Object.entries(value) : [];
    if (entries.length > 0 && !chance(0.05)) {
      const [name, part] = pick(random, entries);
      return Object.assign(Array.isArray(value) ? [] : {}, value, { [name]: bend(part) });
    }
    if (typeof value === 'number') return number({});
    return typeof value === 'string' && chance(0.8) ? text() : junk();
  }

  function serialise(value) {
    const json = JSON.stringify(value).replace(/"(<[a-z ]+>)"/g, (whole, name) => RAW[name] ?? whole);
    return chance(0.03) ? json.slice(0, below(random, json.length)) : json;
  }

  function file() {
    if (chance(0.1)) return Buffer.from(range(below(random, 200)).map(() => below(random, 256)));
    return pick(random, FILES).replaceAll('@', () => (chance(0.6) ? text() : `Word${below(random, 1e6)}`));
  }

  return {
    chance,
    text,
    near,
    bend,
    serialise,
    file,
    /** For a path or a query. */
    escaped: () => (chance(0.3) ? pick(random, ESCAPES) : encodeURIComponent(text().toWellFormed()) || '%20'),
    /** Node sends only Latin-1 in a header. */
    header: () => text().replace(/[^ -~\xa0-\xff]/g, '\xff'),
  };
}
