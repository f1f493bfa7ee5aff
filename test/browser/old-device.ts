import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { built } from '../support/build.ts';
import { missingApis } from '../web/too-new/script.ts';
import { withoutTooNew } from '../web/too-new/style.ts';

function removeApis(paths: string[]): void {
  for (const path of paths) {
    const steps = path.split('.');
    const name = steps.pop();
    const holder = steps.reduce((object, step) => object?.[step], window);
    if (holder) Reflect.deleteProperty(holder, name);
  }
  // In any other namespace, MathML's tags are the bare elements that Chrome 100 makes of them.
  const create = document.createElementNS.bind(document);
  document.createElementNS = (namespace, ...rest) => create(namespace?.replace(/MathML$/, 'bare'), ...rest);
}

/** Takes from a page every API, and all the CSS, that any of the oldest browsers lacks. */
export async function makeOld(page: Page): Promise<void> {
  const site = await built('site');
  await page.addInitScript(removeApis, missingApis());
  await page.route('**/assets/*.css', (route) => {
    const css = readFileSync(join(site, new URL(route.request().url()).pathname), 'utf8');
    return route.fulfill({ contentType: 'text/css', body: withoutTooNew(css) });
  });
}
