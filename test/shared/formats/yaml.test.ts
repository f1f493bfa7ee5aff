import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../shared/core/problem.ts';
import { parseYaml } from '../../../shared/formats/json/yaml.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';

const read = (text: string) => importPack(Buffer.from(text));
const CHOICES = ['Quito', 'Lima', 'Oslo'];
const list = (write = (choice: string, _place: number) => choice) =>
  CHOICES.map((choice, place) => `- ${write(choice, place)}`).join('\n');
const quiz = (write) => `The capital of Peru is:\n${write('Lima')}\n\nThe capital of Norway is:\n${write('Oslo')}\n`;
const numbered = (text: string) => text.replace('The capital of P', '1. $&').replace('The capital of N', '2. $&');
const lettered = list((choice, place) => `${'ABC'[place]}) ${choice}`);

describe('a written quiz whose questions end in a colon is no YAML', () => {
  it.each([
    quiz((right) => `${list()}\nAnswer: ${right}`),
    numbered(quiz((right) => `${list()}\nAnswer: ${right}`)),
    `## Round 1\n${numbered(quiz((right) => `${lettered}\nAnswer: ${right === 'Lima' ? 'B' : 'C'}`))}`,
    `${numbered(quiz(() => lettered))}\nAnswers: 1-B, 2-C`,
    `${numbered(quiz(() => list()))}\nAnswer key:\n  1. Lima\n  2. Oslo`,
    `Title: Capitals\n\n${quiz((right) => list().replace(right, '$& *'))}`,
    quiz((right) => list().replace(right, '*$&')),
    quiz((right) => list().replace(right, '**$&**')),
  ])('%j', async (file) => {
    expect((await read(file)).pack.questions).toMatchObject([
      { answer: 'Lima', choices: CHOICES },
      { answer: 'Oslo', choices: CHOICES },
    ]);
  });

  it('even if it marks no choice', async () => {
    await expect(read(`Title: Capitals\n\n${numbered(quiz(() => list()))}`)).rejects.toThrow('which is right');
  });
});

describe('an alias', () => {
  it('repeats what its anchor names', async () => {
    const first = `- question: Peru?\n  topic: &topic Capitals\n  options: &cities [${CHOICES}]\n  answer: B`;
    const { pack } = await read(`${first}\n- question: Norway?\n  topic: *topic\n  options: *cities\n  answer: C`);
    expect(pack.questions[1]).toEqual({ text: 'Norway?', answer: 'Oslo', choices: CHOICES, category: 'Capitals' });
  });

  it('neither multiplies nor loops', () => {
    const [root] = parseYaml('a: &a [x]\nb: &b [*a, *a]\nc:\n- *b\n- *b\nd: &d [*d]')?.roots ?? [];
    expect(root).toEqual(new Map(Object.entries({ a: ['x'], b: [['x'], ['x']], c: [null, null], d: [null] })));
  });

  it('counts against the bounds of the file each time', () => {
    expect(() => parseYaml(`a: &a\n- ${'x'.repeat(1000)}\nb:\n${'- *a\n'.repeat(801)}`)).toThrow('cells or values');
  });
});

it('reads or refuses any jumble of YAML, and never crashes', async () => {
  const key = fc.constantFrom('question', 'options', 'answer', 'Who barks?', 'AUTHOR', '<<', '*a ', '[x]');
  const { value } = fc.letrec<{ value: string }>((tie) => ({
    value: fc
      .tuple(
        fc.constantFrom('', '', '&a ', '&b ', '!!set '),
        fc.oneof(
          { maxDepth: 4 },
          fc.constantFrom('Dog', 'Why?', 'B', '1', '~', '""'),
          fc.array(fc.oneof(tie('value'), fc.constantFrom('*a', '*b')), { maxLength: 3 }).map((all) => `[${all}]`),
          fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map((all) => `{${all.map((one) => one.join(': '))}}`),
        ),
      )
      .map((parts) => parts.join('')),
  }));
  const entry = fc.tuple(value, value, value).map(([a, b, c]) => `- question: ${a}\n  options: ${b}\n  answer: ${c}\n`);
  await fc.assert(
    fc.asyncProperty(fc.array(entry, { minLength: 2, maxLength: 4 }), async (entries) => {
      expect(parseYaml(entries.join(''))).toBeDefined();
      await read(entries.join('')).catch((error) => expect(error).toBeInstanceOf(Refusal));
    }),
    { seed: 1, numRuns: 80 },
  );
});
