import './old-browsers/built-ins.ts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/page.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { keepMarks } from './old-browsers/marks.ts';
import { startRouter } from './router.ts';
import { wakeSound } from './sound/sound.ts';
import { inLesson } from './storage.ts';

keepMarks();
startRouter();
for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wakeSound);
// In a browser that is too old, `too-old.js` has renamed this element and put its message there.
const app = document.getElementById('app');
if (app) render(<App />, app);
if (inLesson) void import('./sign-in/lesson/start.ts');
