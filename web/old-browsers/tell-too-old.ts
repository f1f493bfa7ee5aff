import type { Plugin } from 'vite';
import words from '../../shared/messages/en/site/document.ts';
import { OLDEST } from './oldest.ts';

/** A CSS property that came with the oldest Safari that plays. Other apps on iOS misreport Safari's version number. */
export const SAFARI_PROPERTY = 'aspect-ratio';

/** In ES3, for browsers that cannot parse the bundle. Edge reports its version as Chrome's. */
const SCRIPT = `(function(){
var v=/(Chrome|Firefox)\\/(\\d+)/.exec(navigator.userAgent),app=document.getElementById('app');
if(window.CSS&&CSS.supports('${SAFARI_PROPERTY}','1')&&!(v&&v[2]<{Chrome:${OLDEST.chrome},Firefox:${OLDEST.firefox}}[v[1]]))return;
app.id='too-old';
app.style.cssText='padding:2em;font:1.5em sans-serif;background:#fff;color:#000';
app.innerHTML=${JSON.stringify(`<p role="alert">${words.tooOld(OLDEST)}</p>`)}
})()`;

/**
 * Adds to `index.html` the words for whatever cannot run the site: a crawler, a browser without scripts, and one that is
 * too old. The script for the last is a file, because the Content-Security-Policy allows no inline script.
 */
export function tellTooOld(): Plugin {
  return {
    name: 'tell-too-old',
    apply: 'build',
    buildStart(): void {
      this.emitFile({ type: 'asset', fileName: 'too-old.js', source: SCRIPT });
    },
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'description', content: words.description() }, injectTo: 'head' },
      { tag: 'noscript', children: words.needsScript(), injectTo: 'body' },
      { tag: 'script', attrs: { src: '/too-old.js' }, injectTo: 'body' },
    ],
  };
}
