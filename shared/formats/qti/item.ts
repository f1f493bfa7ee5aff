// One question of QTI 1.2, put as Moodle would put it, since both have the same kinds and give credit by percent.
import { escapeUTF8 } from 'entities';
import { below, child, type Element } from '../files/xml.ts';
import type { Answer } from '../moodle/answers.ts';
import type { Entry } from '../moodle/bank.ts';
import type { Marked } from '../moodle/markup.ts';

/** Moodle's names for the kinds that Canvas and Common Cartridge have, and whose shape does not tell them apart. */
const NAMED_KINDS = Object.entries({
  essay: /essay/,
  description: /^text_only/,
  matching: /^matching/,
  cloze: /multiple_(blanks|dropdowns)/,
  calculated: /^calculated/,
});
const ASKABLE = /^(multiple_choice|true_false|multiple_answers|short_answer|numerical|ordering)_question$/;

/** Canvas shows a formula as a picture, and keeps its TeX in an attribute. */
function withFormulas(html: string): string {
  return html.replace(/<img\s[^<>]*>/g, (tag) => {
    const tex = /\sdata-equation-content="([^"]*)"/.exec(tag)?.[1];
    return tex ? `\\(${tex}\\)` : tag;
  });
}

/** A rule of the marking that gives points. */
interface Rule {
  /** In percent of what the best rule gives. */
  credit: number;
  /** What it asks of the response, without what it asks the response not to be. */
  tests: Element[];
  feedback: (string | undefined)[];
}

export function fieldOf(fields: Element[], ...labels: string[]): string | undefined {
  const field = fields.find((one) => labels.includes(child(one, 'fieldlabel')?.text.trim() ?? ''));
  return child(field, 'fieldentry')?.text.trim();
}

function htmlOf({ name, attributes, text }: Element): string {
  if (name === 'matbreak') return '<br>';
  if (name === 'matimage') return `<img src="${escapeUTF8(attributes.uri ?? '')}">`;
  if (name === 'mataudio' || name === 'matvideo') return '<audio></audio>';
  if (attributes.texttype?.includes('html')) return withFormulas(text);
  return escapeUTF8(text).replaceAll('\n', '<br>');
}

function contentIn(materials: Element[]): Marked {
  const parts = materials.map((material) => material.children.filter(({ name }) => name.startsWith('mat')));
  const [only, more] = parts.flat();
  const isPlain = !more && only?.name === 'mattext' && !only.attributes.texttype?.includes('html');
  if (isPlain) return { source: only.text, format: only.attributes.texttype ? 'plain' : 'moodle' };
  return { source: parts.map((inside) => inside.map(htmlOf).join('')).join('<br>'), format: 'html' };
}

function rulesOf(item: Element): Rule[] {
  const rules = below(item, 'respcondition').map((rule) => ({
    credit: below(rule, 'setvar')
      .filter(({ attributes }) => /^(set|add)$/i.test(attributes.action ?? 'Set'))
      .reduce((most, { text }) => Math.max(most, Number(text) || 0), 0),
    tests: below(rule, 'not', 'varequal', 'vargt', 'vargte', 'varlt', 'varlte').filter(({ name }) => name !== 'not'),
    feedback: below(rule, 'displayfeedback').map(({ attributes }) => attributes.linkrefid),
  }));
  const top = rules.reduce((most, { credit }) => Math.max(most, credit), 0);
  return rules.filter(({ credit }) => credit > 0).map((rule) => ({ ...rule, credit: (100 * rule.credit) / top }));
}

const valuesOf = ({ tests }: Rule, test = 'varequal'): string[] =>
  tests.filter(({ name }) => name.startsWith(test)).map(({ text }) => text.trim());

/** As Moodle writes it: "value:tolerance" or "low..high". */
function numberOf(rule: Rule): string {
  const [exact, low, high] = ['varequal', 'vargt', 'varlt'].map((test) => Number(valuesOf(rule, test)[0] ?? NaN));
  if (exact === undefined || Number.isNaN(exact)) return `${low}..${high}`;
  const tolerance = Math.min(exact - (low ?? NaN), (high ?? NaN) - exact);
  return `${exact}:${tolerance > 0 ? Number(tolerance.toPrecision(9)) : 0}`;
}

type Answered = Pick<Entry, 'kind' | 'answers' | 'picksSeveral'>;

function choicesOf(response: Element, rules: Rule[]): Answered {
  const cardinality = response.attributes.rcardinality?.toLowerCase();
  const credits = new Map(rules.flatMap((rule) => valuesOf(rule).map((ident) => [ident, rule.credit])));
  const labels = below(response, 'response_label');
  const answerOf = (label: Element | undefined): Answer => ({
    ...contentIn(below(label, 'material')),
    credit: credits.get(label?.attributes.ident ?? '') ?? 0,
  });
  if (cardinality !== 'ordered') {
    return { kind: 'multichoice', answers: labels.map(answerOf), picksSeveral: cardinality === 'multiple' };
  }
  const byIdent = new Map(labels.map((label) => [label.attributes.ident, label]));
  return { kind: 'ordering', answers: [...credits.keys()].map((ident) => answerOf(byIdent.get(ident))) };
}

function answersOf(item: Element, rules: Rule[]): Answered {
  const type = fieldOf(below(item, 'qtimetadatafield'), 'question_type', 'cc_profile') ?? '';
  const [named] = NAMED_KINDS.find(([, pattern]) => pattern.test(type)) ?? [];
  if (named || (type.endsWith('_question') && !ASKABLE.test(type))) {
    return { kind: named ?? type.replace(/_question$/, '').replaceAll('_', ' ') };
  }
  const [response, another] = below(item, 'response_lid', 'response_str', 'response_num');
  if (!response || another) return { kind: response ? 'cloze' : 'description' };
  if (response.name === 'response_lid') return choicesOf(response, rules);
  const blank = below(response, 'render_fib')[0]?.attributes.fibtype ?? '';
  if (response.name === 'response_num' || /decimal|integer|scientific/i.test(blank)) {
    const answers = rules.map((rule): Answer => ({ source: numberOf(rule), format: 'plain', credit: rule.credit }));
    return { kind: 'numerical', answers };
  }
  // A star is a wildcard in Moodle, but not here.
  const answers = rules.flatMap((rule) =>
    valuesOf(rule).map(
      (text): Answer => ({ source: text.replaceAll('*', '\\*'), format: 'plain', credit: rule.credit }),
    ),
  );
  return { kind: 'shortanswer', answers };
}

/** The feedback that everyone gets, or else that for a right answer. Canvas names an answer's feedback after it. */
function noteOf(item: Element, rules: Rule[]): Marked {
  const feedback = new Map(below(item, 'itemfeedback').map((one) => [one.attributes.ident, one]));
  const best = rules.filter(({ credit }) => credit === 100);
  const ofAnswers = best.flatMap((rule) => valuesOf(rule).map((ident) => `${ident}_fb`));
  const ident = ['general_fb', ...best.flatMap((rule) => rule.feedback), ...ofAnswers].find((one) => feedback.has(one));
  return contentIn(below(feedback.get(ident), 'material'));
}

export function entryOf(item: Element): Entry {
  const rules = rulesOf(item);
  const shown = below(child(item, 'presentation'), 'material', 'response_label');
  return {
    ...answersOf(item, rules),
    text: contentIn(shown.filter(({ name }) => name === 'material')),
    note: noteOf(item, rules),
  };
}
