import { inScript, type Script } from '../../core/scripts.ts';
import type { Visitor } from './walk.ts';

const ALIGNMENTS = new Map<string | undefined, Script>([
  ['superscript', 'sup'],
  ['subscript', 'sub'],
]);

export interface TextRuns extends Required<Visitor> {
  /** What has been gathered since the last call. */
  take(): string;
}

function aligned(text: string, script: Script | undefined): string {
  return script ? text.replace(/\S+/g, (word) => inScript(script, word)) : text;
}

/** Gathers a cell's value, or its text, which comes in a run for each change of font. */
export function textRuns(): TextRuns {
  let gathered = '';
  let script: Script | undefined;
  return {
    open(name, { val }) {
      if (name === 'vertAlign') script = ALIGNMENTS.get(val);
    },
    close(name, text, parent) {
      // `rPh` holds a pronunciation guide, which is not part of the text.
      if (name === 'v' || (name === 't' && parent !== 'rPh')) gathered += aligned(text, script);
      if (name === 'r') script = undefined;
    },
    take() {
      const text = gathered;
      gathered = '';
      return text;
    },
  };
}
