// For each lazy import, the entry chunk lists every file that it needs. Importing `watch.tsx` from there would add a long
// list to every page, so the entry imports this file, which needs nothing, and the list is kept here.
import('./watch.tsx').then(({ watchLesson }) => watchLesson());

export {};
