import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { compileMessages } from './compile-messages.ts';
import { lowerCss } from './old-browsers/lower-css.ts';
import { TARGET } from './old-browsers/oldest.ts';
import { tellTooOld } from './old-browsers/tell-too-old.ts';
import { sizeBudget } from './size-budget.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

export default defineConfig({
  root,
  plugins: [compileMessages(), tellTooOld(), sizeBudget()],
  css: { postcss: { plugins: [lowerCss] } },
  build: {
    outDir: resolve(root, '..', process.env.PRIMETIME_DIST ?? 'dist', 'site'),
    emptyOutDir: true,
    target: TARGET,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Class fields become plain assignments, which need no helper.
      transform: { assumptions: { setPublicClassFields: true } },
      output: {
        // Every page holds the names of the files that it may go on to load, so they are short.
        chunkFileNames: 'assets/[hash].js',
        assetFileNames: 'assets/[hash][extname]',
        // A few files compress far better than many. The room comes with the join page, so the lobby shows at once.
        codeSplitting: {
          groups: [
            {
              name: 'core',
              test: /(web.(main|api|parts.page.Page|room.connection.passes|parts.text.words)|core.limits)\.tsx?$/,
            },
            { name: 'room', test: /pages.(Join|Room)\.tsx$/ },
            {
              name: 'stage',
              test: /parts.\w+.(Scoreboard|Winners|Countdown|RichText|announce)\.tsx?$|quiz.(format|keyboard|words|QuestionCard|Standings)\.tsx?$/,
            },
            { name: 'quiz', test: /web.games.quiz[\\/]/ },
          ],
        },
      },
    },
  },
});
