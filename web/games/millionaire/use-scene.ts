import { useState } from 'preact/hooks';
import { serverNow } from '../../room/time/clock.ts';
import { upcoming } from '../../room/time/suspense.ts';
import { useWake } from '../../room/time/use-wake.ts';
import { tabStore } from '../../storage.ts';
import { type MillionaireRoom, type Scene, scenesOf } from './scene.ts';

const STORE_KEY = 'millionaire.dismissed';
/** A view calls for at most a verdict and a closing screen. */
const REMEMBERED = 2;

/** The scene now, and a way to dismiss it on this device that lasts through a reload. */
export function useScene(view: MillionaireRoom): [scene: Scene, dismiss: () => void] {
  const [dismissed, setDismissed] = useState(() => tabStore.read<string[]>(STORE_KEY) ?? []);
  const next = upcoming.value?.game?.kind === 'millionaire' ? (upcoming.value as MillionaireRoom) : null;
  const keyOf = ({ id }: Scene): string => `${view.code} ${id}`;
  const scenes = scenesOf(view, next);
  const isDue = (one: Scene): boolean => !dismissed.includes(keyOf(one)) && serverNow() < (one.endsAt ?? Infinity);
  const scene = scenes.find(isDue) ?? (scenes.at(-1) as Scene);
  useWake(scene.endsAt);

  function dismiss(): void {
    const keys = [...dismissed, keyOf(scene)].slice(-REMEMBERED);
    tabStore.write(STORE_KEY, keys);
    setDismissed(keys);
  }

  return [scene, dismiss];
}
