import { useEffect, useState } from 'preact/hooks';
import { randomKey } from '../../shared/api/transport.ts';
import { deviceStore } from '../storage.ts';
import { teacherKey } from '../teacher-key.ts';

const LOOK_EVERY_MS = 10_000;

/** What may have changed: only a draft's questions, or anything, the library and the teacher's key included. */
export type News = 'typing' | 'anything';

/** Other tabs hear any change to local storage. `BroadcastChannel` is missing on iOS 15.0. */
export function tellOtherTabs(news: News): void {
  deviceStore.write(`news.${news}`, randomKey());
}

/**
 * Calls `look` whenever what a tab holds may be out of date. Nothing tells it of another device's save, so a tab that
 * is in sight also looks by the clock. Returns a function that stops this.
 */
export function onNews(look: (news: News) => void): () => void {
  const stopped = new AbortController();
  const lookIfSeen = (): unknown => document.hidden || look('anything');
  const timer = setInterval(lookIfSeen, LOOK_EVERY_MS);
  addEventListener('storage', ({ key }) => look(key?.endsWith('news.typing') ? 'typing' : 'anything'), stopped);
  for (const event of ['focus', 'pageshow', 'online', 'offline']) addEventListener(event, lookIfSeen, stopped);
  document.addEventListener('visibilitychange', lookIfSeen, stopped);
  return () => {
    stopped.abort();
    clearInterval(timer);
  };
}

/** A count that goes up whenever the list of packs may be out of date. */
export function useNews(): number {
  const [count, setCount] = useState(0);
  useEffect(() => onNews((news) => news === 'anything' && setCount((before) => before + 1)), []);
  return count;
}

/** The teacher's key, for a component that must be drawn again when any tab signs in or out. */
export function useTeacherKey(): string | undefined {
  const [, setSeen] = useState(teacherKey);
  useEffect(() => onNews(() => setSeen(teacherKey())), []);
  return teacherKey();
}
