// Every page holds the names of the files that this one imports outright, so it leaves them to a second step.
import('./watch.tsx').then(({ watchLesson }) => watchLesson());

export {};
