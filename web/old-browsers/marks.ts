// Writes the attributes and sizes that `lower-css.ts` puts in place of `:has()` and container queries.
// Observers run before the browser paints, so no frame is drawn without them.
const root = document.documentElement;
const sheetsRead = new WeakSet<CSSStyleSheet>();
/** The values of `data-has` and `data-fits` that the style sheets select on. */
const asked = { has: new Set<string>(), fits: new Set<string>() };
const containers = new Set<string>();

function readSheet(sheet: CSSStyleSheet): void {
  for (const { cssText, selectorText } of sheet.cssRules as Iterable<CSSStyleRule>) {
    for (const [, kind, mark] of cssText.matchAll(/data-(has|fits)~="(.+?)"/g)) {
      asked[kind as keyof typeof asked].add(mark as string);
    }
    if (cssText.includes('--container:')) containers.add(selectorText);
  }
  sheetsRead.add(sheet);
}

const sizes = new ResizeObserver((entries) => {
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  for (const { target, contentRect } of entries) {
    const { width, height } = contentRect;
    const { style, dataset } = target as HTMLElement;
    const ownName = getComputedStyle(target).getPropertyValue('--container').trim();
    const fits = (mark: string): boolean => {
      const [name, limit, side, value] = mark.split(':');
      const size = side === 'width' ? width / rem : side === 'height' ? height / rem : width / height;
      return name === ownName && (limit === 'min' ? size >= Number(value) : size <= Number(value));
    };
    style.setProperty('--cqw', `${width / 100}px`);
    style.setProperty('--cqh', `${height / 100}px`);
    dataset.fits = [...asked.fits].filter(fits).join(' ');
  }
});

function markRelatives(): void {
  const marks = new Map<Element, Set<string>>();
  for (const marked of document.querySelectorAll('[data-has]')) marks.set(marked, new Set());
  for (const mark of asked.has) {
    const step = mark[0] === '~' ? 'previousElementSibling' : 'parentElement';
    for (const found of document.querySelectorAll(decodeURI(mark).replace(/^[>~]/, ''))) {
      for (let holder = found[step]; holder; holder = mark[0] === '>' ? null : holder[step]) {
        marks.set(holder, (marks.get(holder) ?? new Set<string>()).add(mark));
      }
    }
  }
  for (const [element, held] of marks) {
    const text = [...held].join(' ');
    if (element.getAttribute('data-has') !== text) element.setAttribute('data-has', text);
  }
}

const changes = new MutationObserver((records) => {
  // Inline styles affect no mark, and the spinning wheel changes one in every frame.
  if (records.every(({ attributeName }) => attributeName === 'style')) return;
  for (const sheet of document.styleSheets) {
    try {
      if (!sheetsRead.has(sheet)) readSheet(sheet);
    } catch {
      // A sheet that an extension has added cannot be read.
    }
  }
  markRelatives();
  for (const selector of containers) for (const one of document.querySelectorAll(selector)) sizes.observe(one);
  changes.takeRecords();
});

function measureWindow(): void {
  root.style.setProperty('--window-vh', `${root.clientHeight / 100}px`);
}

export function keepMarks(): void {
  changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener('resize', measureWindow);
  measureWindow();
}
