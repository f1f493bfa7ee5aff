import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import temml from 'temml';
import { allowBreaks, keepInside, padInEms } from './formula-fit.ts';
import type { Piece } from './tex.ts';
import '@fontsource/noto-sans-math/latin-400.css';
import 'temml/dist/Temml-Local.css';
import '../../old-browsers/mathml.ts';
import * as css from './Formula.module.css';

/** TeX longer than this is marked, so that a layout can give it more room. */
const LONG_TEX = 30;
const MAX_MACRO_EXPANSIONS = 200;
/** The largest length that TeX may ask for, in ems and in points. */
const MAX_SIZE: [number, number] = [10, 100];
/** A macro's argument can double at every expansion, so counting expansions does not bound one's own macros. */
const DEFINITION = /\\(?:[egx]?def|(?:future)?let|(?:new|renew|provide)command)(?![a-zA-Z])/;
/** For these Temml makes links, ids or a style attribute, even when it does not trust the text. */
const MARKUP = /\\(?:(?:eq)?ref|label|sideset|pmb)(?![a-zA-Z])/;

/** Temml builds nodes and sets styles through the DOM, which the Content-Security-Policy allows. */
function draw(into: HTMLElement, { source, tex = '', display }: Piece): void {
  into.textContent = source;
  if (DEFINITION.test(tex) || MARKUP.test(tex)) return;
  try {
    temml.render(tex, into, {
      displayMode: display,
      throwOnError: true,
      trust: false,
      maxExpand: MAX_MACRO_EXPANSIONS,
      maxSize: MAX_SIZE,
    });
    const math = into.firstElementChild as Element;
    // Temml's inline style would keep display maths on one line.
    math.removeAttribute('style');
    allowBreaks(math);
    padInEms(math);
  } catch {
    into.textContent = source;
  }
}

/** One piece of TeX as MathML, or as its source if it is faulty. */
export function Formula(piece: Piece): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    draw(holder.current, piece);
    return keepInside(holder.current);
  }, [piece.source]);
  return (
    <span
      ref={holder}
      class={css.formula}
      dir="ltr"
      data-display={piece.display || undefined}
      data-long-maths={piece.source.length > LONG_TEX || undefined}
    />
  );
}
