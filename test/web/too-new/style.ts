import postcss, { type AtRule, type ChildNode, type Declaration, type Rule } from 'postcss';
import parseSelector from 'postcss-selector-parser';
import parseValue from 'postcss-value-parser';
import { allPartsOf, data, isOld, partsOf, tooNewNames } from './data.ts';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const PREFIX = /^-(webkit|moz)-/;

/** A family of units is one feature, whose description lists them. */
const UNITS = tooNewNames(
  partsOf(types.length).flatMap(([name, feature]) =>
    [name, ...(feature.__compat?.description?.match(/(?<=<code>)\w+(?=<)/g) ?? [])].map((unit) => [unit, feature]),
  ),
);
const FUNCTIONS = tooNewNames(allPartsOf(types));
const SELECTORS = tooNewNames(partsOf(selectors));
const AT_RULES = tooNewNames(partsOf(atRules));
const MEDIA_FEATURES = tooNewNames(partsOf(atRules.media));

function inDeclaration({ prop, value, parent }: Declaration): string[] {
  const property = parent.name === 'font-face' ? atRules['font-face'][prop] : properties[prop];
  const twins = parent.nodes.filter((other) => other.prop?.replace(PREFIX, '') === prop);
  const prefixes = ['', ...twins.map((twin) => PREFIX.exec(twin.prop)?.[0] ?? '')];
  if (property && !isOld(property, prefixes)) return [prop];

  const keywords = tooNewNames(allPartsOf(property));
  const found = [];
  parseValue(value).walk((node) => {
    const isRelative = node.nodes?.[0]?.value === 'from' && types.color[node.value];
    if (isRelative && !isOld(types.color.rgb.relative_syntax)) found.push('relative colours');
    if (node.type === 'function' && FUNCTIONS.has(node.value)) found.push(`${node.value}()`);
    if (node.value === '/' && keywords.has('alt_text')) found.push('content: / alt');
    if (node.type !== 'word') return;
    const { unit } = parseValue.unit(node.value) || {};
    if (UNITS.has(unit)) found.push(unit);
    if (keywords.has(node.value) || (types.global_keywords[node.value] && FUNCTIONS.has(node.value)))
      found.push(`${prop}: ${node.value}`);
  });
  return found;
}

function inRule(rule: Rule): string[] {
  const found = rule.parent.type === 'rule' && SELECTORS.has('nesting') ? ['nesting'] : [];
  parseSelector()
    .astSync(rule.selector)
    .walkPseudos((pseudo) => {
      if (SELECTORS.has(pseudo.value.replace(/^:+/, ''))) found.push(pseudo.value);
      if (/^:nth-.*\sof\s/.test(String(pseudo)) && !isOld(selectors['nth-child'].of_syntax))
        found.push(':nth-child(of)');
    });
  return found;
}

function inAtRule({ name, params, parent }: AtRule): string[] {
  if (AT_RULES.has(name)) return [`@${name}`];
  if (parent.type === 'rule' && SELECTORS.has('nesting')) return ['nesting'];
  if (name !== 'media') return [];
  const features = [...(params.match(/(?<=\()[\w-]+/g) ?? []), ...(/[<>=]/.test(params) ? ['range_syntax'] : [])];
  return features.filter((feature) => MEDIA_FEATURES.has(feature)).map((feature) => `@media ${feature}`);
}

function inNode(node: ChildNode): string[] {
  if (node.type === 'decl') return inDeclaration(node);
  if (node.type === 'rule') return inRule(node);
  if (node.type !== 'atrule') return [];
  return inAtRule(node);
}

/** `@supports (height: 1dvh)` tests for something too new, so only a browser that has it reads on. */
function isGuard(node): boolean {
  const condition = node?.name === 'supports' && /^\(([^()]+:[^()]+)\)$/.exec(node.params)?.[1];
  return Boolean(condition) && inNode(postcss.parse(`a{${condition}}`).first.first).length > 0;
}

/** What a style sheet uses, outside any `@supports` for it, that one of the oldest browsers lacks. */
export function tooNewInStyle(css: string): string[] {
  const root = postcss.parse(css);
  const found = [];
  root.walkAtRules((rule) => void (isGuard(rule) && rule.remove()));
  root.walk((node) => void found.push(...inNode(node)));
  return [...new Set(found)];
}

/** The style sheet without anything that one of the oldest browsers would drop. */
export function withoutTooNew(css: string): string {
  const root = postcss.parse(css);
  root.walk((node) => void ((isGuard(node) || inNode(node).length > 0) && node.remove()));
  return root.toString();
}
