import type { AtRule, Declaration, Plugin, Rule } from 'postcss';
import parseSelector from 'postcss-selector-parser';

const UNIT = /(?<![\w.-])(-?[\d.]+)(cqw|cqh|dvh)\b/g;
const QUERY = /^([\w-]+) \((min|max)-(?:(width|height): ([\d.]+)rem|(aspect-ratio): ([\d.]+))\)$/;
/** `marks.ts` sees the document change, but not a state such as `:hover` or `:checked`. */
const SEEN_PSEUDO = /^:(is|not|empty|enabled|disabled|(nth|first|last|only)-child)$/;

/** `:has(> p)` becomes `:where([data-has~=">p"]):is(*, p)`. The second half always matches, and keeps the specificity. */
function lowerHas(rule: Rule): void {
  if (!rule.selector.includes(':has(')) return;
  const lower = parseSelector((selectors) => {
    selectors.walkPseudos((has) => {
      if (has.value !== ':has') return;
      has.walkPseudos(({ value }) => {
        if (!SEEN_PSEUDO.test(value)) throw rule.error(`${value} cannot be followed inside :has().`);
      });
      const relatives = has.nodes.map((relative) => String(relative).trim());
      if (relatives.some((relative) => /^\+|^[>~].*[\w\])] /.test(relative))) {
        throw rule.error(':has() takes a descendant, or one step with > or ~.');
      }
      const marks = relatives.map((relative) => `[data-has~="${relative.replace(/"/g, "'").replace(/\s+/g, '%20')}"]`);
      const weights = relatives.map((relative) => relative.replace(/^[>~]/, ''));
      has.replaceWith(parseSelector.string({ value: `:where(${marks}):is(*,${weights})` }));
    });
  });
  rule.selector = lower.processSync(rule.selector);
}

/** The rules of `@container board (max-width: 32rem)` apply inside `[data-fits~="board:max:width:32"]`. */
function lowerQuery(query: AtRule): void {
  const parts = QUERY.exec(query.params)?.slice(1).filter(Boolean);
  if (!parts) throw query.error('@container takes a name and one limit: a width or height in rem, or an aspect ratio.');
  const inside = `:where([data-fits~="${parts.join(':')}"] *)`;
  query.walkRules((rule) => {
    if (!rule.some(({ type }) => type === 'decl')) return;
    rule.selectors = rule.selectors.map((selector) => selector.replace(/(?=::)|$/, inside));
  });
  query.replaceWith(query.nodes ?? []);
}

function lowerDeclaration(declaration: Declaration): void {
  const { prop, value, parent } = declaration;
  if (prop !== '--dvh') declaration.value = value.replace(UNIT, 'calc($1 * var(--$2))');
  if (prop !== 'container' && prop !== 'container-type') return;
  if (parent?.parent?.type !== 'root') throw declaration.error('A container is declared in a rule at the top level.');
  declaration.cloneBefore({ prop: '--container', value: /^[\w-]+(?= \/)/.exec(value)?.[0] ?? 'unnamed' });
}

/**
 * Rewrites `:has()`, container queries and their units, which Vite's target cannot, in terms of what `marks.ts` writes
 * on the page. Every browser gets the result, so testing in a new browser covers the CSS that an old one runs.
 */
export const lowerCss: Plugin = {
  postcssPlugin: 'lower-css',
  OnceExit(root): void {
    root.walkRules(lowerHas);
    root.walkAtRules('container', lowerQuery);
    root.walkDecls(lowerDeclaration);
  },
};
