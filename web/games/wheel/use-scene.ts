import { serverNow } from '../../room/time/clock.ts';
import { upcoming } from '../../room/time/suspense.ts';
import { useWake } from '../../room/time/use-wake.ts';
import { type Scene, sceneAt, type WheelRoom } from './scene.ts';

/** The scene now, drawn again when the wheel stops. */
export function useScene(view: WheelRoom): Scene {
  const next = upcoming.value?.game?.kind === 'wheel' ? (upcoming.value as WheelRoom) : null;
  const now = serverNow();
  const scene = sceneAt(now, view, next);
  useWake(scene.spin && now < scene.spin.stopsAt ? scene.spin.stopsAt : undefined);
  return scene;
}
