/** A cell to write. */
export type Cell = string | number | undefined;

/** What a file cannot be trusted to carry: control characters, lone surrogates, and white space at either end. */
const FRAGILE = /[^\P{Cc}\n\t]|[\p{Cs}\ufeff\ufffe\uffff]|^\s|\s$|_(?=x[\da-f]{4})/giu;
/** An apostrophe in front of one of these is how a spreadsheet is told that it is not a formula. */
const GUARD = /(^|[;\t\n]"*)'(?='*[=+\-@＝＋－＠])/g;
/** A spreadsheet that expects semicolons or tabs starts a new cell here, even inside our quotes. */
const INNER_FORMULA = /[;\t\r\n]"*(?=[=+\-@＝＋－＠])/g;

export const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

export function guardInnerFormulas(text: string): string {
  return text.replace(INNER_FORMULA, "$&'");
}

export function hexEscaped(text: string): string {
  return text.replace(/./gs, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
}

/** Office's own `_x000D_` notation, for the characters that XML would lose. */
export function escapeOffice(text: string): string {
  return text.replace(FRAGILE, hexEscaped);
}

export function unescapeOffice(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_whole, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** Escapes what the import would trim or normalise, so that the text comes back exactly. Ordinary text is unchanged. */
export function toExactCell(text: string): string {
  const escaped = escapeOffice(text.replace(GUARD, "$&'"));
  return escaped === escaped.normalize('NFC') ? escaped : escaped.replace(/\P{ASCII}/gu, hexEscaped);
}

/** Undoes `toExactCell`, and the apostrophe that a CSV file puts before a would-be formula. */
export function fromExactCell(cell: string): string {
  return unescapeOffice(cell.trim()).replace(GUARD, '$1');
}
