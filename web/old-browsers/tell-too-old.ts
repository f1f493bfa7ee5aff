import type { Plugin } from 'vite';
import { OLDEST } from './oldest.ts';

/** Safari is known by a property that came with its oldest version, since other apps on iOS misreport that version. */
export const SAFARI_PROPERTY = 'aspect-ratio';

const MESSAGE =
  `This browser is too old for Primetime. Update it, or use another device. You need iOS ${OLDEST.ios}, ` +
  `Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome}, Edge ${OLDEST.edge} or Firefox ${OLDEST.firefox}, or newer.`;

/** In ES3, for browsers that cannot parse the bundle. Edge reports its version as Chrome's. */
const SCRIPT = `(function(){
var v=/(Chrome|Firefox)\\/(\\d+)/.exec(navigator.userAgent),app=document.getElementById('app');
if(window.CSS&&CSS.supports('${SAFARI_PROPERTY}','1')&&!(v&&v[2]<{Chrome:${OLDEST.chrome},Firefox:${OLDEST.firefox}}[v[1]]))return;
app.id='too-old';
app.style.cssText='padding:2em;font:1.5em sans-serif;background:#fff;color:#000';
app.innerHTML='<p role="alert">${MESSAGE}</p>'
})()`;

/** Adds a script that tells an older browser so. It is a file, because the Content-Security-Policy allows no other. */
export function tellTooOld(): Plugin {
  return {
    name: 'tell-too-old',
    apply: 'build',
    buildStart(): void {
      this.emitFile({ type: 'asset', fileName: 'too-old.js', source: SCRIPT });
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: '/too-old.js' }, injectTo: 'body' }],
  };
}
