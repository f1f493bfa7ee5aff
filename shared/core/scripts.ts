const SCRIPTS = {
  sup: ['0123456789+-n', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ'],
  sub: ['0123456789+-', '₀₁₂₃₄₅₆₇₈₉₊₋'],
} as const;

export type Script = keyof typeof SCRIPTS;

/** A superscript or subscript as plain text, so that ten cubed does not read as 103. */
export function inScript(kind: Script, text: string): string {
  const [plain, small] = SCRIPTS[kind];
  if ([...text].every((letter) => plain.includes(letter)))
    return text.replace(/./g, (letter) => small.charAt(plain.indexOf(letter)));
  return kind === 'sup' && !/^(st|nd|rd|th|e|er)$/.test(text) ? `^(${text})` : text;
}
