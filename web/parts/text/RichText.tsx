import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Formula as Loaded } from './Formula.tsx';
import * as css from './RichText.module.css';
import { type Piece, splitTex } from './tex.ts';

const FEW_LINES = 7;

const formula = signal<typeof Loaded | null>(null);

/** Somebody's text, with its line breaks, and its TeX drawn as maths. The caller's element gives the direction and language. */
export function RichText({ text }: { text: string }): JSX.Element {
  const pieces = splitTex(text).map((piece, index, all) => {
    if (piece.tex !== undefined) return <LazyFormula key={index} {...piece} />;
    // Display maths has a line to itself already.
    const words = all[index - 1]?.display ? piece.source.trimStart() : piece.source;
    return all[index + 1]?.display ? words.trimEnd() : words;
  });
  const lines = pieces
    .filter((piece) => typeof piece === 'string')
    .join('')
    .split('\n').length;
  if (lines === 1) return <>{pieces}</>;
  return (
    <span class={css.lines} data-part="lines" data-many={lines > FEW_LINES || undefined}>
      {pieces}
    </span>
  );
}

/** Shows the TeX as typed until Temml loads, and for good if it fails to, since a reload would cost answering time. */
function LazyFormula(piece: Piece): JSX.Element {
  const Formula = formula.value;
  if (Formula) return <Formula {...piece} />;
  import('./Formula.tsx').then(
    (loaded) => {
      formula.value = loaded.Formula;
    },
    () => undefined,
  );
  return <>{piece.source}</>;
}
