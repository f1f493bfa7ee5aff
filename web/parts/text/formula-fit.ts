/** Brackets round more parts than this may be split, since kept whole they would have to shrink. */
const LONGEST_BRACKET = 12;
/** A formula's last term stays with the one before it, unless it has this many characters. */
const SHORTEST_LAST_LINE = 4;
const POINTS_IN_EM = 12;

/** A row's parts, with those of any long bracket in its place. One that stretches needs its own row to measure. */
function partsOf(row: Element): Element[] {
  return [...row.children].flatMap((part) =>
    isLoose(part) && part.children.length > LONGEST_BRACKET ? partsOf(part) : part,
  );
}

function isLoose(part: Element): boolean {
  return part.matches('mrow:not([style], [class])') && !part.querySelector(':scope > [stretchy="true"][fence]');
}

/** Regroups a formula into rows that each end at an operator, so that it can wrap. Temml will not for display maths. */
export function allowBreaks(math: Element): void {
  const whole = math.firstElementChild;
  if (!whole || !isLoose(whole)) return;
  const parts = partsOf(whole);
  whole.remove();
  let row: Node | undefined;
  let charactersLeft = parts.map(({ textContent }) => textContent).join('').length;
  for (const part of parts) {
    row ??= math.appendChild(whole.cloneNode());
    row.appendChild(part);
    charactersLeft -= part.textContent.length;
    if (charactersLeft >= SHORTEST_LAST_LINE && part.matches('mo:not([form], [fence], [movablelimits])'))
      row = undefined;
  }
}

/** Temml pads a table's cells in points, which would not shrink with the type. */
export function padInEms(math: Element): void {
  for (const { style } of math.querySelectorAll<MathMLElement>('mtd[style]')) {
    style.cssText = style.cssText.replace(/([\d.]+)pt/g, (_length, points) => `${points / POINTS_IN_EM}em`);
  }
}

/** Shrinks what cannot wrap, such as a fraction or a matrix, to its holder's width. */
function shrink(holder: HTMLElement): void {
  let scale = 1;
  holder.style.setProperty('--shrink', '1');
  // Rules and gaps do not shrink in step with the type, so one try can fall short.
  for (let tries = 0; tries < 4 && holder.scrollWidth > holder.clientWidth + 1; tries++) {
    scale *= holder.clientWidth / (holder.scrollWidth + 1);
    holder.style.setProperty('--shrink', String(scale));
  }
}

/** Keeps a formula inside its holder, on screen and on paper, until the function that it gives is called. */
export function keepInside(holder: HTMLElement): () => void {
  let pending = 0;
  const refit = (): void => shrink(holder);
  // Resizing inside the observer's own call would be reported as a loop.
  const fitSoon = (): void => {
    cancelAnimationFrame(pending);
    pending = requestAnimationFrame(refit);
  };
  const observer = new ResizeObserver(fitSoon);
  observer.observe(holder);
  // A formula that has shrunk keeps its size when there is more room, and printing tells no observer.
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('resize', fitSoon, { signal });
  matchMedia('print').addEventListener('change', refit, { signal });
  document.fonts.addEventListener('loadingdone', fitSoon, { signal });
  refit();
  return () => {
    observer.disconnect();
    listening.abort();
    cancelAnimationFrame(pending);
  };
}
