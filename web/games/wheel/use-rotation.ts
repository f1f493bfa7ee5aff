import type { Signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersStillness } from '../../parts/page/motion.ts';
import { serverNow } from '../../room/time/clock.ts';
import { play } from '../../sound/sound.ts';
import { flapperAt, restAngle, sectorAt, spinAngle } from './geometry.ts';

interface Parts {
  disc: RefObject<SVGSVGElement | null>;
  flapper: RefObject<SVGSVGElement | null>;
}

const FLAPPER_BEND = -28;

/**
 * Turns the disc to `sector`, arriving at `stopsAt` by the server's clock, or at once without it.
 * Frames go straight to the two elements, and `passing` is told which sector is under the flapper.
 */
export function useRotation(
  sector: number | null,
  stopsAt: number | undefined,
  span: number,
  passing: Signal<number | null>,
): Parts {
  const disc = useRef<SVGSVGElement>(null);
  const flapper = useRef<SVGSVGElement>(null);
  const angle = useRef(restAngle(null, span));

  useLayoutEffect(() => {
    function draw(degrees: number, bend: number): void {
      angle.current = degrees;
      disc.current?.style.setProperty('transform', `rotate(${degrees}deg)`);
      flapper.current?.style.setProperty('transform', `rotate(${bend * FLAPPER_BEND}deg)`);
    }

    const from = angle.current;
    const to = restAngle(sector, span);
    if (stopsAt === undefined) return draw(to, 0);
    if (prefersStillness()) return draw(from, 0);

    const start = serverNow();
    const duration = Math.max(1, stopsAt - start);
    let frame = requestAnimationFrame(function turn(): void {
      const progress = Math.min(1, Math.max(0, (serverNow() - start) / duration));
      const degrees = spinAngle(from, to, progress);
      const { pegs, bend } = flapperAt(degrees, span);
      if (pegs !== flapperAt(angle.current, span).pegs) play('tick');
      draw(degrees, bend);
      passing.value = sectorAt(degrees, span);
      if (progress < 1) frame = requestAnimationFrame(turn);
    });
    return () => cancelAnimationFrame(frame);
  }, [sector, stopsAt, span, passing]);

  return { disc, flapper };
}
