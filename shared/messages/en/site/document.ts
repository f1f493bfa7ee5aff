import { phrases } from '../../message.ts';

/** The build writes these into `index.html` and `too-old.js`, for when the site's own code does not run. */
export default phrases({
  // For search engines and link previews.
  description: "TV game shows for one big screen and everyone's phones.",
  needsScript: 'Primetime needs JavaScript.',
  tooOld:
    'This browser is too old for Primetime. Update it, or use another device. You need iOS {ios}, Safari {safari}, Chrome {chrome}, Edge {edge} or Firefox {firefox}, or newer.',
});
