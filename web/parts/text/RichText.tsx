import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Formula as Loaded } from './Formula.tsx';
import { type Piece, splitTex } from './tex.ts';

const formula = signal<typeof Loaded | null>(null);

/** Somebody's text, with its TeX drawn as maths. The caller's element gives the direction and language. */
export function RichText({ text }: { text: string }): JSX.Element {
  return <>{splitTex(text).map((piece) => (piece.tex === undefined ? piece.source : <LazyFormula {...piece} />))}</>;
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
