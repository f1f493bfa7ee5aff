import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** The least width and height of something that a finger must hit. */
const TAP_PX = 44;
/** From this width up, a screen is taken to have a mouse. */
const WIDE_PX = 900;

/** What is cut off, spills out of its box, splits a number or a name, lies under a button or, on a phone, is too small to tap. */
function misfits(page: Page, names: string[]): Promise<string[]> {
  return page.evaluate(
    ([tapPx, widePx, names]) => {
      const found = new Set<string>();
      const note = (fault, element) =>
        found.add(`${fault}: <${element.localName}> ${element.textContent.slice(0, 40)}`);
      const isShown = (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest('.visually-hidden, svg, [aria-hidden="true"], [inert], textarea, select');
      const rectsOf = (node, from = 0, to = node.length) => {
        const range = new Range();
        range.setStart(node, from);
        range.setEnd(node, to);
        return [...range.getClientRects()].filter(({ width }) => width > 0);
      };
      const isPhone = innerWidth < widePx;
      const isStage = !isPhone && document.documentElement.dataset.layout === 'stage';

      function checkText(node) {
        const holder = node.parentElement;
        const splits = (pattern) =>
          [...node.data.matchAll(pattern)].some(({ index, 0: { length } }) => {
            return new Set(rectsOf(node, index, index + length).map(({ top }) => Math.round(top))).size > 1;
          });
        const isName = names.some((name) => node.data.includes(name));
        if (splits(/[+−]?\d+(?:[,.]\d+)*/g)) note('split number', holder);
        if (isName && splits(/\p{L}+/gu)) note('split name', holder);
        if (isName && Number.parseFloat(getComputedStyle(holder).fontSize) < 10) note('tiny name', holder);
        // A glyph's box is taller than its ink, so a line may stand out by a part of its height.
        const lines = rectsOf(node).map(({ left, right, top, bottom, height }) => {
          const slack = holder.closest('math') ? height / 2 : height / 4;
          return { left: left + 2, right: right - 2, top: top + slack, bottom: bottom - slack };
        });
        const outSideways = (box) => lines.some(({ left, right }) => left < box.left || right > box.right);
        const outDown = (box) => lines.some(({ top, bottom }) => top < box.top || bottom > box.bottom);
        for (let box = holder; box !== document.body; box = box.parentElement) {
          const { clipPath, overflowY, textOverflow, borderLeftWidth, display } = getComputedStyle(box);
          if (clipPath === 'inset(50%)') return;
          // Other text that ends in an ellipsis is cut on purpose.
          if (textOverflow === 'ellipsis' && !isName && !holder.closest('math')) return;
          const isFrame = overflowY !== 'visible' || borderLeftWidth !== '0px' || box.matches('button, td');
          if (!isFrame || display === 'inline' || box.closest('math')) continue;
          const edges = box.getBoundingClientRect();
          if (outSideways(edges)) return note('too wide', holder);
          // Only on a big screen is there nobody to scroll.
          if (outDown(edges)) return overflowY === 'auto' && !isStage ? undefined : note('too tall', holder);
          // A dialog is drawn over the page, so what it was written inside does not frame it.
          if (box.matches('dialog')) break;
        }
        const over = lines.map(({ left, right, top }) =>
          document.elementFromPoint((left + right) / 2, top)?.closest('button'),
        );
        if (over.some((button) => button && !button.contains(holder) && isStage)) note('under a button', holder);
        const screen = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
        if (outSideways(screen) || (isStage && outDown(screen))) note('off the screen', holder);
      }

      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const node = texts.currentNode;
        if (node.textContent.trim() && isShown(node.parentElement)) checkText(node);
      }

      for (const control of isPhone ? document.querySelectorAll('a, button, input, select, textarea, summary') : []) {
        // A link in a sentence is as tall as its line, and a label takes the taps for its box.
        const inSentence = getComputedStyle(control).display === 'inline' && control.closest('p, li, td');
        if (inSentence || !control.checkVisibility({ visibilityProperty: true })) continue;
        const boxes = [control, ...(control.labels ?? [])].map((target) => target.getBoundingClientRect());
        const isLarge = boxes.some(({ width, height }) => Math.min(width, height) > tapPx - 0.5);
        if (!isLarge && !control.closest('.visually-hidden')) {
          note(
            `small target ${Math.round(boxes[0].width)}×${Math.round(boxes[0].height)}`,
            control.labels?.[0] ?? control,
          );
        }
      }
      return [...found];
    },
    [TAP_PX, WIDE_PX, names] as const,
  );
}

/** Waits until everything fits, since text is measured and shrunk a frame after it is drawn. `names` must be whole. */
export function expectToFit(page: Page, names: string[] = []): Promise<void> {
  return expect.poll(() => misfits(page, names)).toEqual([]);
}
